//! Gets Clang to accept what GCC does, since the online judge has GCC.

use regex_lite::Captures;

use super::runnable::pattern;

/// To be saved beside a source. The compiler is told `-include like_gcc.h -idirafter include`.
pub const HEADERS: [(&str, &str); 2] = [
    ("like_gcc.h", include_str!("like_gcc.h")),
    ("include/bits/stdc++.h", include_str!("stdc++.h")),
];

/// The C++ text with other words for what Clang's `message` refuses and GCC accepts, if there is
/// any such thing. The lines stay where they were.
pub fn reworded(text: &str, message: &str) -> Option<String> {
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    for error in pattern(r"(?m)^Main\.cpp:(\d+):\d+: error: (.+)").captures_iter(message) {
        let Some(line) = lines.get_mut(error[1].parse::<usize>().ok()?.checked_sub(1)?) else {
            continue;
        };
        if error[2].starts_with("variable-sized object may not be initialized") {
            *line = with_arrays_filled_later(line);
        } else if error[2].contains("type specifier") {
            *line = pattern(r"^(\s*)main\s*\(").replace(line, "${1}int main(").into();
        }
    }
    Some(lines.join("\n")).filter(|reworded| reworded != text)
}

/// `int a[n] = {7};` becomes `int a[n]; __builtin_memset(a, 0, sizeof a); a[0] = 7;`.
fn with_arrays_filled_later(line: &str) -> String {
    let statement = pattern(r"(?:[^;{}]|=\s*\{[^;]*?\}|\]\s*\{[^;]*?\})+;");
    let array = pattern(r"(\w+)((?:\[[^\[\]]+\])+)\s*=?\s*\{+([^{}]*)\}(?:\s*,?\s*\})*");
    let reword = |statement: &Captures| {
        let mut filling = String::new();
        let declared = array.replace_all(&statement[0], |found: &Captures| {
            let (name, sizes) = (&found[1], &found[2]);
            filling += &format!(" __builtin_memset({name}, 0, sizeof {name});");
            let row = "[0]".repeat(sizes.matches('[').count() - 1);
            let values = found[3].split(',').filter(|value| !value.trim().is_empty());
            for (index, value) in values.enumerate() {
                filling += &format!(" {name}{row}[{index}] = {};", value.trim());
            }
            format!("{name}{sizes}")
        });
        format!("{declared}{filling}")
    };
    statement.replace_all(line, reword).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_array_of_variable_length_is_filled_after_its_declaration() {
        let message = "Main.cpp:2:7: error: variable-sized object may not be initialized";
        assert_eq!(
            reworded("int a[2] = {1};\n{ int b[n] = {7, }, c[n][2] = {{0}}; f();", message)
                .unwrap(),
            "int a[2] = {1};\n{ int b[n], c[n][2]; __builtin_memset(b, 0, sizeof b); b[0] = 7; \
             __builtin_memset(c, 0, sizeof c); c[0][0] = 0; f();"
        );
        assert_eq!(reworded("int a[n] = {0};", "Main.cpp:1:1: error: expected ';'"), None);
    }
}
