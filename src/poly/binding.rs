//! How values cross to isl and back.
//!
//! isl-rs brings isl and owns the context. Its object wrappers lack part of what we
//! need, and crash on failed objects, so the macros here call the same library directly.

use super::context;
use std::ffi::{CStr, CString, c_char, c_int, c_long, c_void};
use std::marker::PhantomData;

/// A tuple of a space. A set's only tuple is [`Dim::SET`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub enum Dim {
    Param = 1,
    In,
    Out,
    Div,
}

impl Dim {
    pub const SET: Dim = Dim::Out;
}

pub type Pointer = *mut c_void;

/// The type of a parameter of an isl function.
pub trait Parameter {
    type Raw;
}

/// A Rust value that can stand for a parameter of type `P`.
pub trait Pass<P: Parameter> {
    fn is_failed(&self) -> bool {
        false
    }
    fn pass(self) -> P::Raw;
}

/// A parameter that isl only reads.
pub struct Keep<T>(PhantomData<T>);

impl<T> Parameter for Keep<T> {
    type Raw = Pointer;
}

/// The result of an isl function.
pub trait Returned {
    type Raw;
    /// # Safety
    /// `raw` must be what an isl function with this result type has just returned.
    unsafe fn returned(raw: Self::Raw) -> Self;
    /// Records a failure, and gives the value that stands for it.
    fn failed() -> Self;
}

macro_rules! plain_parameters {
    ($($rust:ty => $raw:ty),*) => {$(
        impl Parameter for $rust {
            type Raw = $raw;
        }
        impl Pass<$rust> for $rust {
            fn pass(self) -> $raw {
                self as $raw
            }
        }
    )*};
}
plain_parameters!(usize => c_int, i32 => c_int, i64 => c_long, Dim => c_int);

impl Returned for usize {
    type Raw = c_int;
    unsafe fn returned(raw: c_int) -> Self {
        usize::try_from(raw).unwrap_or_else(|_| Self::failed())
    }
    fn failed() -> Self {
        context::note_failure();
        0
    }
}

/// A position, where -1 means that there is none.
impl Returned for Option<usize> {
    type Raw = c_int;
    unsafe fn returned(raw: c_int) -> Self {
        usize::try_from(raw).ok()
    }
    fn failed() -> Self {
        context::note_failure();
        None
    }
}

impl Returned for bool {
    type Raw = c_int;
    unsafe fn returned(raw: c_int) -> Self {
        if raw < 0 { Self::failed() } else { raw > 0 }
    }
    fn failed() -> Self {
        context::note_failure();
        false
    }
}

/// A name that isl keeps, where null means that there is none.
impl Returned for Option<String> {
    type Raw = *const c_char;
    unsafe fn returned(raw: *const c_char) -> Self {
        // SAFETY: isl's names end in a zero byte.
        (!raw.is_null()).then(|| unsafe { CStr::from_ptr(raw) }.to_string_lossy().into_owned())
    }
    fn failed() -> Self {
        context::note_failure();
        None
    }
}

/// `text` for C. A zero byte cannot cross, so it becomes `_`.
pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "_")).unwrap_or_default()
}

/// Takes over a string that isl allocated.
///
/// # Safety
/// `raw` must be null or come from `malloc`, and is not used again.
pub unsafe fn take_string(raw: *mut c_char) -> String {
    unsafe extern "C" {
        fn free(memory: *mut c_void);
    }
    // SAFETY: the caller's promise; `free` accepts null.
    unsafe {
        let text = Option::<String>::returned(raw).or_else(Option::<String>::failed);
        free(raw.cast());
        text.unwrap_or_default()
    }
}

/// Declares the owner of one isl object, given the prefix of its C functions.
macro_rules! object {
    ($(#[$doc:meta])* $name:ident = $prefix:literal) => {
        $(#[$doc])*
        pub struct $name(pub(in crate::poly) $crate::poly::binding::Pointer);

        const _: () = {
            use $crate::poly::binding::{Keep, Parameter, Pass, Pointer, Returned};
            unsafe extern "C" {
                #[link_name = concat!("isl_", $prefix, "_copy")]
                fn copy(object: Pointer) -> Pointer;
                #[link_name = concat!("isl_", $prefix, "_free")]
                fn free(object: Pointer) -> Pointer;
            }
            impl Clone for $name {
                fn clone(&self) -> Self {
                    // SAFETY: the pointer is a live object or null, and isl accepts both.
                    unsafe { Self::returned(copy(self.0)) }
                }
            }
            impl Drop for $name {
                fn drop(&mut self) {
                    // SAFETY: we own one reference, or null.
                    unsafe { free(self.0) };
                }
            }
            impl Parameter for $name {
                type Raw = Pointer;
            }
            impl Pass<$name> for $name {
                fn is_failed(&self) -> bool {
                    self.0.is_null()
                }
                fn pass(self) -> Pointer {
                    std::mem::ManuallyDrop::new(self).0
                }
            }
            impl Pass<$name> for &$name {
                fn is_failed(&self) -> bool {
                    self.0.is_null()
                }
                fn pass(self) -> Pointer {
                    <$name as Pass<$name>>::pass(self.clone())
                }
            }
            impl Pass<Keep<$name>> for &$name {
                fn is_failed(&self) -> bool {
                    self.0.is_null()
                }
                fn pass(self) -> Pointer {
                    self.0
                }
            }
            impl Returned for $name {
                type Raw = Pointer;
                unsafe fn returned(raw: Pointer) -> Self {
                    if raw.is_null() { Self::failed() } else { Self(raw) }
                }
                fn failed() -> Self {
                    $crate::poly::context::note_failure();
                    Self(std::ptr::null_mut())
                }
            }
        };
    };
}

/// Binds isl functions as methods. `fn name(self, …)` consumes the receiver, `fn name(&self, …)`
/// reads it, `fn name(context, …)` passes the thread's context, and `= "suffix"` gives the C name
/// where it differs. A parameter of type `Keep<T>` is only read.
macro_rules! methods {
    ($name:ident = $prefix:literal { $($(#[$doc:meta])* fn $method:ident $signature:tt -> $result:ty $(= $c:literal)?;)* }) => {
        impl $name {
            $(methods!(@one $name, [$(#[$doc])*], $method, methods!(@symbol $prefix $method $($c)?), $signature, $result);)*
        }
    };
    (@symbol $prefix:literal $method:ident) => { concat!("isl_", $prefix, "_", stringify!($method)) };
    (@symbol $prefix:literal $method:ident $c:literal) => { concat!("isl_", $prefix, "_", $c) };
    (@one $name:ident, [$($doc:tt)*], $method:ident, $symbol:expr, (self $(, $arg:ident: $ty:ty)*), $result:ty) => {
        $($doc)* pub fn $method(self $(, $arg: impl $crate::poly::binding::Pass<$ty>)*) -> $result {
            let this = self;
            methods!(@call $symbol, $result, this: $name $(, $arg: $ty)*)
        }
    };
    (@one $name:ident, [$($doc:tt)*], $method:ident, $symbol:expr, (&self $(, $arg:ident: $ty:ty)*), $result:ty) => {
        $($doc)* pub fn $method(&self $(, $arg: impl $crate::poly::binding::Pass<$ty>)*) -> $result {
            let this = self;
            methods!(@call $symbol, $result, this: $crate::poly::binding::Keep<$name> $(, $arg: $ty)*)
        }
    };
    (@one $name:ident, [$($doc:tt)*], $method:ident, $symbol:expr, (context $(, $arg:ident: $ty:ty)*), $result:ty) => {
        $($doc)* pub fn $method($($arg: impl $crate::poly::binding::Pass<$ty>),*) -> $result {
            let context = $crate::poly::binding::ThreadContext;
            methods!(@call $symbol, $result, context: $crate::poly::binding::ThreadContext $(, $arg: $ty)*)
        }
    };
    (@one $name:ident, [$($doc:tt)*], $method:ident, $symbol:expr, ($($arg:ident: $ty:ty),*), $result:ty) => {
        $($doc)* pub fn $method($($arg: impl $crate::poly::binding::Pass<$ty>),*) -> $result {
            methods!(@call $symbol, $result, $($arg: $ty),*)
        }
    };
    (@call $symbol:expr, $result:ty, $($arg:ident: $ty:ty),*) => {{
        use $crate::poly::binding::{Parameter, Pass, Returned};
        unsafe extern "C" {
            #[link_name = $symbol]
            fn isl_function($($arg: <$ty as Parameter>::Raw),*) -> <$result as Returned>::Raw;
        }
        if $(Pass::<$ty>::is_failed(&$arg))||* {
            return <$result as Returned>::failed();
        }
        // SAFETY: the declaration matches isl's header, and every object is live and of this thread.
        unsafe { <$result as Returned>::returned(isl_function($(Pass::<$ty>::pass($arg)),*)) }
    }};
}

/// Stands for the thread's context in a call.
pub struct ThreadContext;

impl Parameter for ThreadContext {
    type Raw = usize;
}

impl Pass<ThreadContext> for ThreadContext {
    fn pass(self) -> usize {
        context::raw()
    }
}

/// Prints objects in isl's notation.
macro_rules! printable {
    ($($name:ident = $prefix:literal),*) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                use $crate::poly::{binding, context};
                unsafe extern "C" {
                    #[link_name = concat!("isl_", $prefix, "_to_str")]
                    fn to_str(object: binding::Pointer) -> *mut std::ffi::c_char;
                }
                // SAFETY: isl accepts null here, and gives the string to us.
                formatter.write_str(&context::unlimited(|| unsafe { binding::take_string(to_str(self.0)) }))
            }
        }
        impl std::fmt::Debug for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Display::fmt(self, formatter)
            }
        }
    )*};
}

/// Reads objects from isl's notation. That is slow, and names their dimensions.
macro_rules! readable {
    ($($name:ident = $prefix:literal),*) => {$(
        impl $name {
            pub fn read(text: &str) -> Self {
                use $crate::poly::{binding, binding::Returned, context};
                unsafe extern "C" {
                    #[link_name = concat!("isl_", $prefix, "_read_from_str")]
                    fn read(context: usize, text: *const std::ffi::c_char) -> binding::Pointer;
                }
                let text = binding::c_string(text);
                // SAFETY: the string outlives the call.
                unsafe { Self::returned(read(context::raw(), text.as_ptr())) }
            }
        }
    )*};
}

/// Binds an isl `foreach` over parts of one type as a method that collects them.
macro_rules! parts {
    ($($name:ident::$method:ident -> $part:ident = $symbol:literal;)*) => {$(
        impl $name {
            pub fn $method(&self) -> Vec<$part> {
                use $crate::poly::binding::{Pointer, Returned};
                type Visit = unsafe extern "C" fn(Pointer, Pointer) -> std::ffi::c_int;
                unsafe extern "C" {
                    #[link_name = $symbol]
                    fn foreach(object: Pointer, visit: Visit, user: Pointer) -> std::ffi::c_int;
                }
                unsafe extern "C" fn collect(part: Pointer, user: Pointer) -> std::ffi::c_int {
                    // SAFETY: `user` is the vector below, and isl gives us the part.
                    unsafe { (*user.cast::<Vec<$part>>()).push($part::returned(part)) };
                    0
                }
                let mut parts: Vec<$part> = Vec::new();
                // SAFETY: the object is live, and the vector outlives the call.
                if self.0.is_null() || unsafe { foreach(self.0, collect, (&raw mut parts).cast()) } < 0 {
                    $crate::poly::context::note_failure();
                }
                parts
            }
        }
    )*};
}
