//! The folder of one run: what is put in it before, and what is found in it afterwards.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use tempfile::TempDir;

use crate::instrument::files::{self, stays_inside};
use crate::program::{Feed, LocalFile, MAX_TRACE_BYTES, TRACE_FILE, decode};

pub const PREFIX: &str = "rotagrid-run-";
const MAX_BYTES: u64 = 1 << 20;

pub struct RunFolder(TempDir);

impl RunFolder {
    pub fn new(parent: &Path) -> io::Result<Self> {
        tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn supply(&self, feed: Feed) -> io::Result<()> {
        for (name, text) in feed.files().filter(|(name, _)| stays_inside(name)) {
            let path = self.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(self.path()))?;
            fs::write(path, text)?;
        }
        Ok(())
    }

    /// Files that will be supplied again stay, since Windows cannot remove one that was left open.
    pub fn empty_but_for(&self, supplied: &[LocalFile]) -> io::Result<()> {
        for entry in fs::read_dir(self.path())? {
            let entry = entry?;
            let kind = entry.file_type()?;
            if kind.is_dir() {
                fs::remove_dir_all(entry.path())?;
            } else if !(kind.is_file()
                && supplied.iter().any(|file| entry.file_name() == *file.name))
            {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    pub fn files(&self, Feed { input, supplied, .. }: Feed) -> Vec<LocalFile> {
        let entries = fs::read_dir(self.path()).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut left = Vec::from_iter(names.filter(|name| self.path().join(name).is_file()));
        left.sort();
        files::list(left.iter(), |name| self.read(name, MAX_BYTES), input, supplied)
    }

    pub fn trace(&self) -> Option<String> {
        self.read(TRACE_FILE, MAX_TRACE_BYTES)
    }

    fn read(&self, name: &str, most_bytes: u64) -> Option<String> {
        let path = self.path().join(name);
        // Opening a pipe would wait for ever.
        path.symlink_metadata().ok().filter(fs::Metadata::is_file)?;
        let mut bytes = Vec::new();
        File::open(path).ok()?.take(most_bytes).read_to_end(&mut bytes).ok()?;
        Some(decode(&bytes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_supplied_outside_the_folder() {
        let parent = TempDir::new().unwrap();
        let absolute = parent.path().join("absolute.txt");
        let names = ["../up.txt", absolute.to_str().unwrap(), "", "res/input.txt"];
        let supplied = names.map(LocalFile::named);
        let folder = RunFolder::new(parent.path()).unwrap();
        folder.supply(Feed { input: "1", supplied: &supplied, variant: None }).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join("res/input.txt")).unwrap(), "1");
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
    }
}
