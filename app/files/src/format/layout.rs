//! Breaks RON into lines by width. The `ron` crate breaks by depth, which gives a line for
//! every figure or a line for a whole server.

const WIDTH: usize = 120;
const INDENT: &str = "    ";
/// From this depth on, short fields share a line.
const FILLED_FROM: usize = 4;

/// `name: Variant(items)`, or a plain value in `head`.
#[derive(Default)]
struct Node {
    head: String,
    brackets: Option<(char, char)>,
    items: Vec<Node>,
}

/// Lays out what the serialiser wrote without any spaces.
pub(crate) fn lay_out(dense: &str) -> String {
    let mut text = String::new();
    for node in parse(&mut dense.chars()) {
        node.write(0, &mut text);
    }
    text
}

/// The items up to the next closing bracket.
fn parse(characters: &mut std::str::Chars<'_>) -> Vec<Node> {
    let (mut items, mut node) = (Vec::new(), Node::default());
    while let Some(character) = characters.next() {
        match character {
            ')' | ']' | '}' => break,
            ',' => items.push(std::mem::take(&mut node)),
            // A map's key may have brackets of its own.
            ':' => node.head = std::mem::take(&mut node).on_one_line() + ": ",
            '(' | '[' | '{' => {
                let close = match character {
                    '(' => ')',
                    '[' => ']',
                    _ => '}',
                };
                (node.brackets, node.items) = (Some((character, close)), parse(characters));
            }
            '"' => {
                node.head.push('"');
                while let Some(quoted) = characters.next() {
                    node.head.push(quoted);
                    match quoted {
                        '\\' => node.head.extend(characters.next()),
                        '"' => break,
                        _ => {}
                    }
                }
            }
            _ => node.head.push(character),
        }
    }
    if !node.head.is_empty() || node.brackets.is_some() {
        items.push(node);
    }
    items
}

impl Node {
    fn on_one_line(&self) -> String {
        let Some((open, close)) = self.brackets else {
            return self.head.clone();
        };
        let items: Vec<String> = self.items.iter().map(Self::on_one_line).collect();
        format!("{}{open}{}{close}", self.head, items.join(", "))
    }

    fn write(&self, depth: usize, text: &mut String) {
        let line = self.on_one_line();
        let fits = depth * INDENT.len() + line.len() < WIDTH || self.items.is_empty();
        let Some((open, close)) = self.brackets.filter(|_| !fits) else {
            return text.push_str(&line);
        };
        text.push_str(&self.head);
        text.push(open);
        let margin = INDENT.repeat(depth + 1);
        // Where the line stands, if more may go on it.
        let mut column = None;
        for item in &self.items {
            let shares = depth + 1 >= FILLED_FROM && open == '(' && item.items.is_empty();
            let length = item.head.len() + 4;
            let start = match column {
                Some(column) if shares && column + length <= WIDTH => {
                    text.push(' ');
                    column
                }
                _ => {
                    text.push('\n');
                    text.push_str(&margin);
                    margin.len()
                }
            };
            let before = text.len();
            item.write(depth + 1, text);
            text.push(',');
            column = shares.then_some(start + text.len() - before + 1);
        }
        text.push('\n');
        text.push_str(&INDENT.repeat(depth));
        text.push(close);
    }
}
