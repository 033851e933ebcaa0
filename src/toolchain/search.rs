//! Looks for a compiler on the `PATH`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The newest of the programs `NAME` and `NAME-VERSION` on the `PATH`, such as `clang` and `clang-22`.
/// Of two with one version, the earlier on the `PATH` is taken.
pub fn newest(name: &str) -> Option<PathBuf> {
    let mut found: Vec<(Option<u32>, PathBuf)> = Vec::new();
    for folder in std::env::split_paths(&std::env::var_os("PATH")?) {
        let mut here: Vec<_> = (std::fs::read_dir(&folder).into_iter().flatten().flatten())
            .filter_map(|entry| Some((version_in_name(entry.file_name().to_str()?, name)?, entry.path())))
            .filter(|(_, path)| is_executable(path))
            .collect();
        here.sort();
        found.extend(here);
    }
    // A program without a version in its name is asked for it only if there is a choice.
    let has_choice = found.iter().any(|(version, _)| version.is_some());
    let version =
        |(named, path): &(Option<u32>, PathBuf)| named.or_else(|| has_choice.then(|| stated_version(path))?);
    let (_, newest) = found.into_iter().rev().max_by_key(version)?;
    std::path::absolute(newest).ok()
}

/// `Some(None)` for `name` itself, and `Some(Some(22))` for `name-22` or `name-22.1`.
fn version_in_name(file: &str, name: &str) -> Option<Option<u32>> {
    let rest = file.strip_suffix(std::env::consts::EXE_SUFFIX)?.strip_prefix(name)?;
    // flang was `flang-new` up to version 19.
    match rest.strip_prefix("-new").unwrap_or(rest) {
        "" => Some(None),
        rest => {
            let mut parts = rest.strip_prefix('-')?.split('.').map(|part| part.parse::<u32>().ok());
            parts.next()?.filter(|_| parts.all(|part| part.is_some())).map(Some)
        }
    }
}

fn stated_version(program: &Path) -> Option<u32> {
    let output = Command::new(program).arg("--version").stdin(Stdio::null()).output().ok()?;
    String::from_utf8_lossy(&output.stdout).split_once("version ")?.1.split('.').next()?.parse().ok()
}

fn is_executable(path: &Path) -> bool {
    std::fs::metadata(path).is_ok_and(|file| {
        #[cfg(unix)]
        if std::os::unix::fs::PermissionsExt::mode(&file.permissions()) & 0o111 == 0 {
            return false;
        }
        file.is_file()
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_version_may_follow_the_name() {
        let version = |file| super::version_in_name(file, "clang");
        assert_eq!(["clang", "clang-9", "clang-22.1"].map(version), [Some(None), Some(Some(9)), Some(Some(22))]);
        assert_eq!(["clang++-22", "clang-format", "clang-cl-22", "clangd", "clang-22.bak"].map(version), [None; 5]);
    }
}
