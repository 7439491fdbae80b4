//! A copy of a JavaScript source.

pub const AS_ON_LINUX: &[(&str, &str)] = &[
    (
        r#"\bprocess\.platform\b|(?:\bos|\brequire\(["'](?:node:)?os["']\))\.platform\(\)"#,
        r#""linux""#,
    ),
    (r#"(?:\bos|\brequire\(["'](?:node:)?os["']\))\.type\(\)"#, r#""Linux""#),
];

/// With a `package.json` of its own, the copy takes no module type from a folder above.
pub const SUPPORT: [(&str, &str); 3] = [
    ("rotagrid_files.cjs", include_str!("files.cjs")),
    ("rotagrid_host.cjs", include_str!("host.cjs")),
    ("package.json", "{}"),
];
