use crate::level::{Legend, Meaning, parse};
use crate::project::decode;

const SAMPLES: [(&str, &str); 6] = [
    ("a.txt", "Title\n\n# Note\nxx.xx\nx.p.x\nxx.xx\n"),
    ("a.csv", "sep=;\n\"x\";;x\n;;\n;>;\n"),
    ("a.txt", "{\n {9,0,0},\n {3,2,1},\n}"),
    ("a.lua", "\t  ####\n\t  #o@#\n\t  ####\n\t"),
    ("a.nsnake", "start\n####\n#@ #\nend\n"),
    ("a.gnl", "┏━━━━━━┓\n┃.R.▶.R┃\n┃.....t┃\n┃.T..Q.┃\n"),
];
const TYPOS: &str = "xX#.p>01239oQRr ,;\t\n\n\r\"{}[]=é\u{a0}\u{feff}━";

#[test]
fn a_mutated_map_is_refused_at_a_real_place_or_gives_a_sound_level() {
    let mut seed = 1_u64;
    let mut below = |limit: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % limit
    };
    let typos: Vec<char> = TYPOS.chars().collect();
    let legend = Legend::from([('o', Meaning::Things(vec!["rock".into()]))]);
    let (mut opened, mut refused) = (0, 0);
    for (file_name, sample) in SAMPLES.into_iter().cycle().take(30_000) {
        let mut characters: Vec<char> = sample.chars().collect();
        for _ in 0..=below(5) {
            let start = below(characters.len() + 1);
            let end = characters.len().min(start + below(2) * below(12));
            characters.splice(start..end, (0..below(3)).map(|_| typos[below(typos.len())]));
        }
        let mut bytes = String::from_iter(characters).into_bytes();
        bytes.truncate(below(bytes.len() * 8 + 1));
        let text = decode(&bytes).unwrap();
        match parse(file_name, &text, &legend) {
            Ok(level) => {
                opened += 1;
                assert_eq!(level.walls.len(), level.size.area());
                let snakes = level.starts.iter().flat_map(|it| it.behind.iter().chain([&it.head]));
                let things = level.things.iter().flat_map(|it| it.to.iter().chain([&it.cell]));
                for &cell in snakes.chain(things) {
                    assert!(level.size.index(cell).is_some_and(|it| !level.walls[it]), "{text}");
                }
            }
            Err(error) => {
                refused += 1;
                if let Some(line) = error.line {
                    let length = text.lines().nth(line - 1).expect(&text).chars().count();
                    assert!(error.column.is_none_or(|it| (1..=length + 1).contains(&it)), "{text}");
                }
            }
        }
    }
    assert!(opened > 3000 && refused > 3000, "{opened} opened and {refused} were refused");
}
