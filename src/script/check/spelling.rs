//! Fields, library functions and names in quotes that do not exist.

use full_moon::ast::FunctionArgs;
use full_moon::tokenizer::TokenReference;

use super::syntax::{Literal, Span, name};
use super::values::{Sort, Use};
use super::walk::{Role, Walk};
use crate::grid::Direction;
use crate::project::{Diagnostic, choices, closest, shortened};
use crate::script::api;
use crate::script::input::unknown_colour;
use crate::script::words::{CRASH_FIELDS, Word};
use crate::world::{Colour, Key, Owner, SOUNDS};

impl<'a> Walk<'a> {
    /// Whether a kind or field that this game lacks is certainly a mistake in this file.
    fn is_sure(&self) -> bool {
        self.vocabulary.is_complete && self.role != Role::Module
    }

    fn is_foreign(&self, kind: &String) -> bool {
        !self.vocabulary.kinds.contains(kind)
    }

    /// The error for `text` where a `sort` is needed, and whether it is near to a real name.
    fn unknown(&self, sort: Sort, text: &str) -> Option<(Diagnostic, bool)> {
        let (noun, names): (_, Vec<&str>) = match sort {
            Sort::Colour => {
                return Colour::parse(text).is_none().then(|| (unknown_colour(text), true));
            }
            Sort::Kind => ("kind", self.vocabulary.kinds.iter().map(String::as_str).collect()),
            Sort::Direction => ("direction", Direction::ALL.map(Direction::name).to_vec()),
            Sort::Key => ("key", Key::all().map(Key::name).collect()),
            Sort::Sound => ("sound", SOUNDS.to_vec()),
            _ => return None,
        };
        (!names.contains(&text)).then(|| {
            let error =
                Diagnostic::error(format!("there is no {noun} called `{}`", shortened(text, 60)));
            let is_near = closest(text, names.iter().copied()).is_some();
            (error.with_help(choices(text, &format!("{noun}s"), names)), is_near)
        })
    }

    pub fn judge_literal(&mut self, sort: Sort, Literal { text, span }: Literal) {
        self.report(span, |walk| {
            let (error, is_near) = walk.unknown(sort, text)?;
            let is_sure = walk.is_sure() && !walk.known.kinds_compared.contains(text);
            if sort != Sort::Kind || is_sure {
                Some(error)
            } else {
                is_near.then(|| error.into_warning())
            }
        });
    }

    /// A comparison never fails, and its kind may belong to a rule that is not in this game.
    pub fn judge_comparison(&mut self, sort: Sort, Literal { text, span }: Literal) {
        if sort == Sort::Kind {
            self.seen.kinds_compared.insert(text.to_owned());
        }
        self.report(span, |walk| {
            if let Some((noun, field)) = sort.field_of_text() {
                let warning = Diagnostic::warning(format!("{noun} is never equal to text"));
                return Some(warning.with_help(format!("Put `.{field}` after it.")));
            }
            let (error, is_near) = walk.unknown(sort, text)?;
            (is_near || sort != Sort::Kind).then(|| error.into_warning())
        });
    }

    pub fn judge_arguments(&mut self, function: &str, arguments: &FunctionArgs) {
        let Some(native) = api::public().find(|native| native.name == function) else { return };
        for (place, parameter) in native.parameters.iter().enumerate() {
            let sort = match (function, parameter.trim_end_matches('?')) {
                (_, "kind") => Sort::Kind,
                (_, "colour") => Sort::Colour,
                (_, "direction") => Sort::Direction,
                ("held", _) => Sort::Key,
                ("sound", "name") => Sort::Sound,
                _ => continue,
            };
            Literal::argument(arguments, place)
                .into_iter()
                .for_each(|it| self.judge_literal(sort, it));
        }
    }

    pub fn member(&mut self, library: &str, member: &TokenReference, is_called: bool) -> Sort {
        let (members, wanted) = (&self.vocabulary.libraries[library], name(member));
        if members.contains(wanted) {
            return if is_called { Sort::Unknown } else { Sort::Stock };
        }
        let whole = format!("{library}.{wanted}");
        if !is_called {
            self.seen.members_tested.insert(whole.clone());
        }
        self.report(Span::of(member), |walk| {
            let error = Diagnostic::error(format!("there is nothing called `{whole}`"))
                .with_help(choices(wanted, &format!("names in `{library}`"), members));
            if walk.known.libraries_changed.contains(library) {
                None
            } else if walk.known.members_tested.contains(&whole) {
                closest(wanted, members.iter().map(String::as_str)).map(|_| error.into_warning())
            } else {
                Some(error)
            }
        });
        Sort::Unknown
    }

    pub fn field(&mut self, subject: Sort, field: &TokenReference, usage: Use<'a>) -> Sort {
        let wanted = name(field);
        let (noun, owner, mut names) = match subject {
            Sort::Game => ("`game`", Some(Owner::Game), Vec::new()),
            Sort::Snake => ("a snake", Some(Owner::Snake), Vec::new()),
            Sort::Thing => ("a thing", Some(Owner::Thing), Vec::new()),
            Sort::Cell => ("a cell", None, vec!["x", "y"]),
            Sort::Crash => ("a crash", None, CRASH_FIELDS.to_vec()),
            Sort::Position => {
                let warning =
                    Diagnostic::warning("this is a place in the list, and not the item there");
                let help = "A `for` with `ipairs` takes two names: for _, item in ipairs(list) do";
                self.report(Span::of(field), |_| Some(warning.with_help(help)));
                return Sort::Unknown;
            }
            _ => return subject.of_field(wanted),
        };
        if let Some(owner) = owner {
            let declared = &self.vocabulary.fields[owner as usize];
            if declared.contains(wanted) {
                return Sort::Unknown;
            }
            let own = Word::read_only(owner).iter().chain(Word::writable(owner));
            names.extend(own.map(|word| word.text()).chain(declared.iter().map(String::as_str)));
        }
        let sort = subject.of_field(wanted);
        if !names.contains(&Word::named(wanted).map_or(wanted, |word| word.text())) {
            self.report(Span::of(field), |walk| walk.unknown_field(noun, owner, wanted, &names));
        } else if let (Use::Write(Some(value)), Sort::Colour | Sort::Direction) = (usage, sort) {
            Literal::of(value).into_iter().for_each(|it| self.judge_literal(sort, it));
        }
        sort
    }

    fn unknown_field(
        &self,
        noun: &str,
        owner: Option<Owner>,
        field: &str,
        names: &[&str],
    ) -> Option<Diagnostic> {
        let variable = noun.trim_start_matches("a ");
        let is_function = api::public()
            .any(|native| native.name == field && native.parameters.first() == Some(&variable));
        let mut help = choices(field, "fields", names);
        if let Some(owner) = owner {
            let declarer = ["game", "every_snake", "every_thing"][owner as usize];
            help += &format!(" To add one, write `{declarer}.{field} = 0` at the top of the file.");
        }
        let error = match is_function {
            true => Diagnostic::error(format!("`{field}` is a function, not a field of {noun}"))
                .with_help(format!(
                    "Write {field}({variable}) and not {variable}:{field}() or {variable}.{field}()."
                )),
            false => Diagnostic::error(format!("{noun} has no field called `{field}`")).with_help(help),
        };
        // Code that waits for another rule's kind may use that rule's fields.
        let is_sure = owner.is_none()
            || self.is_sure()
                && (owner != Some(Owner::Snake) || self.vocabulary.knows_snake_fields)
                && !self.known.kinds_compared.iter().any(|kind| self.is_foreign(kind));
        let is_near = is_function || closest(field, names.iter().copied()).is_some();
        if is_sure { Some(error) } else { is_near.then(|| error.into_warning()) }
    }
}
