//! Paths as the game's tables write them.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::PathBuf;

/// A path inside the game's data. Comparisons ignore letter case, slash direction and repeated slashes.
///
/// It keeps its letter case and repeated slashes, since an archive finds a member by a hash of the name as written.
#[derive(Clone)]
pub struct GamePath {
    spelling: String,
    key: String,
}

impl GamePath {
    pub fn new(text: &str) -> Self {
        let mut path =
            Self { spelling: text.trim().trim_end_matches(['\\', '/']).replace('/', "\\"), key: String::new() };
        path.key = path.without_extra_slashes().to_lowercase();
        path
    }

    /// The folders and the file's name, as spelled.
    fn parts(&self) -> impl Iterator<Item = &str> {
        self.spelling.split('\\').filter(|part| !part.is_empty())
    }

    /// The rest of the path, if it lies in `folder`.
    pub fn inside(&self, folder: &Self) -> Option<Self> {
        self.key.strip_prefix(&folder.key)?.strip_prefix('\\')?;
        Some(Self::new(&self.parts().skip(folder.parts().count()).collect::<Vec<_>>().join("\\")))
    }

    pub(crate) fn without_extra_slashes(&self) -> String {
        self.parts().collect::<Vec<_>>().join("\\")
    }

    /// The `.mdx` file that a table means by `Foo`, `Foo.mdl` or `Foo.mdx`.
    pub fn model(text: &str) -> Self {
        let path = Self::new(text);
        match path.extension() {
            Some("mdl" | "mdx") => path.with_extension("mdx"),
            _ => Self::new(&format!("{path}.mdx")),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// The lower-case form that comparisons use.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The last part, as spelled.
    pub fn file_name(&self) -> &str {
        self.spelling.rsplit('\\').next().unwrap_or_default()
    }

    /// In lower case, without the point.
    pub fn extension(&self) -> Option<&str> {
        self.key.rsplit('\\').next()?.rsplit_once('.').map(|(_, extension)| extension)
    }

    pub fn with_extension(&self, extension: &str) -> Self {
        let stem = match self.extension() {
            Some(_) => self.spelling.rsplit_once('.').map_or("", |(stem, _)| stem),
            None => &self.spelling,
        };
        Self::new(&format!("{stem}.{extension}"))
    }

    /// The same path for this platform, or `None` if joining it to a folder could lead out of that folder.
    pub fn to_relative(&self) -> Option<PathBuf> {
        let escapes = |part: &str| part.trim_end_matches(['.', ' ']).is_empty() || part.contains([':', '\0']);
        let relative: PathBuf = self.parts().map(|part| (!escapes(part)).then_some(part)).collect::<Option<_>>()?;
        (!self.key.is_empty()).then_some(relative)
    }
}

impl From<&str> for GamePath {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl PartialEq for GamePath {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for GamePath {}

impl PartialOrd for GamePath {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for GamePath {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl Hash for GamePath {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Display for GamePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spelling)
    }
}

impl fmt::Debug for GamePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_slashes_do_not_matter() {
        assert_eq!(GamePath::new("Units/Human//Foo.MDX"), GamePath::new(r"\units\human\foo.mdx"));
    }

    #[test]
    fn tables_name_models_three_ways() {
        for text in [r"a.b\Foo", r"a.b\Foo.MDL", "a.b/Foo.mdx"] {
            assert_eq!(GamePath::model(text).as_str(), r"a.b\Foo.mdx");
        }
        assert_eq!(GamePath::model("Foo_v1.2").as_str(), "Foo_v1.2.mdx");
    }

    #[test]
    fn no_path_leads_out_of_its_folder() {
        for text in [r"..\secret", "a/../../b", r"C:\Windows", r"a\.. \b", ""] {
            assert_eq!(GamePath::new(text).to_relative(), None, "{text}");
        }
        assert_eq!(GamePath::new("/etc/passwd").to_relative(), Some(PathBuf::from_iter(["etc", "passwd"])));
    }
}
