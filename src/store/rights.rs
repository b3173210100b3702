//! Handing on who may use a file to the file that replaces it, and never to anyone more.

use std::fs::{File, OpenOptions, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, fchown};

use xattr::FileExt;

use super::written::is_unsupported;

/// The attribute in which Linux keeps a POSIX access list.
const ACCESS_LIST: &str = "system.posix_acl_access";

/// Options that create a file that is no more open than `old`, whatever group it gets.
///
/// It stays so where a `chmod` is refused, and nobody can slip in before one.
pub(super) fn cautious_options(old: &File) -> io::Result<OpenOptions> {
    let (mode, mut options) = (old.metadata()?.mode(), File::options());
    options.mode(match access_list(old)? {
        Some(_) => mode & 0o700,
        None => for_any_group(mode),
    });
    Ok(options)
}

/// Gives `new` the rights and attributes of `old`, as far as this user may.
///
/// Only the access list is a must: without it, the mode would mean something else.
pub(super) fn inherit(new: &File, old: &File) -> io::Result<()> {
    let (found, mut list) = (old.metadata()?, access_list(old)?);
    let _ = fchown(new, None, Some(found.gid()));
    let has_same_group = new.metadata()?.gid() == found.gid();

    if let Some(list) = list.as_mut().filter(|_| !has_same_group) {
        limit_own_group(list, found.mode());
    }
    set_access_list(new, list.as_deref()).map_err(|error| {
        let cause = format!("replacing it would change its access list: {error}");
        io::Error::new(error.kind(), cause)
    })?;
    // With a list, the mode's middle digit is the list's mask, and not the group's rights.
    let mode = match has_same_group || list.is_some() {
        true => found.mode() & 0o777,
        false => for_any_group(found.mode()),
    };
    let _ = new.set_permissions(Permissions::from_mode(mode));

    for name in old.list_xattr().into_iter().flatten() {
        // Lists of other kinds, such as that of NFS 4, also give rights to the file's own group.
        if (has_same_group || !name.as_encoded_bytes().starts_with(b"system."))
            && let Ok(Some(value)) = old.get_xattr(&name)
        {
            let _ = new.set_xattr(&name, &value);
        }
    }
    // Last, since the rest is for the owner to set. Only root can give a file away.
    let _ = fchown(new, Some(found.uid()), None);
    Ok(())
}

/// `mode`, in which the group and all others keep only the rights that both have.
fn for_any_group(mode: u32) -> u32 {
    let shared = mode >> 3 & mode & 0o7;
    mode & 0o700 | shared << 3 | shared
}

fn access_list(file: &File) -> io::Result<Option<Vec<u8>>> {
    if !cfg!(target_os = "linux") {
        return Ok(None);
    }
    match file.get_xattr(ACCESS_LIST) {
        Err(error) if is_unsupported(&error) => Ok(None),
        list => list,
    }
}

/// `None` takes away the list that a new file gets from its folder.
fn set_access_list(file: &File, list: Option<&[u8]>) -> io::Result<()> {
    match list {
        _ if access_list(file)?.as_deref() == list => Ok(()),
        Some(list) => file.set_xattr(ACCESS_LIST, list),
        None => file.remove_xattr(ACCESS_LIST),
    }
}

/// Leaves the file's own group no more rights in `list` than `mode` gives to everyone.
fn limit_own_group(list: &mut [u8], mode: u32) {
    // After a version of 4 bytes, each entry is a little-endian tag, rights and id, of 2, 2 and 4.
    const OWN_GROUP: u8 = 4;
    for entry in list.rchunks_exact_mut(8) {
        if let [OWN_GROUP, 0, rights, ..] = entry {
            *rights &= (mode & 0o7) as u8;
        }
    }
}
