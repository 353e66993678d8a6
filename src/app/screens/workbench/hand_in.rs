//! The form that asks whose work it is, and then says where the zip went.

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum HandInStage {
    /// With why the last try failed, if one did.
    Asking(Option<String>),
    Writing,
    /// The zip's path.
    Written(String),
}

pub struct HandInForm {
    name: String,
    is_selected: bool,
    pub(super) stage: HandInStage,
}

impl HandInForm {
    pub(super) fn new(remembered: &str) -> Self {
        let name = remembered.chars().filter(|it| !it.is_control()).take(LONGEST_NAME).collect();
        Self { name, is_selected: !remembered.is_empty(), stage: HandInStage::Asking(None) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name is the remembered one, which typing replaces, as computers are shared.
    pub fn is_selected(&self) -> bool {
        self.is_selected
    }

    pub fn stage(&self) -> &HandInStage {
        &self.stage
    }

    pub(super) fn can_pack(&self) -> bool {
        self.is_asking() && self.name.chars().any(char::is_alphanumeric)
    }

    pub(super) fn is_asking(&self) -> bool {
        matches!(self.stage, HandInStage::Asking(_))
    }

    pub(super) fn type_letter(&mut self, letter: char) {
        self.edit(|name| {
            let is_blank = name.is_empty() && letter.is_whitespace();
            name.extend((!is_blank && name.chars().count() < LONGEST_NAME).then_some(letter));
        });
    }

    pub(super) fn erase(&mut self) {
        self.edit(|name| _ = name.pop());
    }

    fn edit(&mut self, edit: impl FnOnce(&mut String)) {
        if self.is_asking() {
            if std::mem::take(&mut self.is_selected) {
                self.name.clear();
            }
            edit(&mut self.name);
        }
    }
}
