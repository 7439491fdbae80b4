//! Works out what a Java source must be called, and which class to run.

use super::source::pattern;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Names {
    /// `javac` wants the file named after its public class.
    pub file: String,
    /// The class that has `main`, with its package.
    pub main_class: String,
}

pub(super) fn names(source: &str) -> Names {
    let not_code =
        pattern(r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"#);
    let code = not_code.replace_all(source, " ");
    let landmarks = pattern(concat!(
        r"\bpackage\s+(?<package>[^;\s]+)",
        r"|(?<public>\bpublic\s+(?:\w+\s+)*?)?(?:\b(?:class|interface|enum|record)\s+(?<type>[^\s{<(,;)=:]+))",
        r"|(?<main>\bvoid\s+main\s*\()|[{}]",
    ));

    let (mut package, mut public, mut main_class) = (String::new(), None, None);
    // For each open brace, the type whose body it opens, if it does.
    let (mut scopes, mut declared) = (Vec::<Option<&str>>::new(), None);
    for found in landmarks.captures_iter(&code) {
        if let Some(name) = found.name("package") {
            package = format!("{}.", name.as_str());
        } else if let Some(name) = found.name("type") {
            declared = Some(name.as_str());
            public =
                public.or(declared.filter(|_| scopes.is_empty() && found.name("public").is_some()));
        } else if found.name("main").is_some() {
            let path: Vec<_> = scopes.iter().flatten().copied().collect();
            if main_class.is_none() || (path.len() == 1 && path.first().copied() == public) {
                main_class = (!path.is_empty()).then(|| path.join("$"));
            }
        } else if &found[0] == "{" {
            scopes.push(declared.take());
        } else {
            scopes.pop();
        }
    }
    // Anything but a plain identifier is a syntax error, which `javac` will report.
    let is_identifier =
        |name: &&str| name.chars().all(|each| each.is_alphanumeric() || "_$".contains(each));
    let stem = public.filter(is_identifier).unwrap_or("Main");
    Names {
        file: format!("{stem}.java"),
        main_class: package + main_class.as_deref().unwrap_or(stem),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_names(source: &str, file: &str, main_class: &str) {
        assert_eq!(names(source), Names { file: file.into(), main_class: main_class.into() });
    }

    #[test]
    fn the_package_and_any_class_name_are_kept() {
        let source = "package 삼성.day1;\npublic final class 유적 { public static void main(String[] a) {} }";
        assert_names(source, "유적.java", "삼성.day1.유적");
    }

    #[test]
    fn comments_strings_and_helper_classes_do_not_mislead() {
        let source = r#"// public class Old { void main(
            class Point { char c = '{'; String s = "class X {"; }
            class Solution { public static class Node {} public static void main(String[] a) {} }"#;
        assert_names(source, "Main.java", "Solution");
    }

    #[test]
    fn main_may_be_in_a_nested_class() {
        let source = "public class A { static class B { public static void main(String[] a) {} } }";
        assert_names(source, "A.java", "A$B");
    }
}
