//! Identifiers, numbers and spaces.

use super::binding::{Dim, Keep, Pointer, Returned, c_string};
use super::context;
use std::ffi::{c_char, c_int, c_void};

object!(
    /// The name of a parameter or tuple.
    Id = "id"
);
object!(
    /// A rational number of any size, or an infinity.
    Val = "val"
);
object!(
    /// The parameters and tuples of a set or map.
    Space = "space"
);
object!(LocalSpace = "local_space");
printable!(Val = "val", Space = "space");

unsafe extern "C" {
    fn isl_id_alloc(context: usize, name: *const c_char, user: *mut c_void) -> Pointer;
    fn isl_id_get_user(id: Pointer) -> *mut c_void;
    fn isl_val_n_abs_num_chunks(value: Pointer, size: usize) -> c_int;
    fn isl_val_get_abs_num_chunks(value: Pointer, size: usize, chunks: *mut c_void) -> c_int;
    fn isl_val_int_from_chunks(context: usize, count: usize, size: usize, chunks: *const c_void) -> Pointer;
}

impl Id {
    /// Identifiers are equal when both name and tag are. Those that isl reads from text have tag 0.
    pub fn new(name: &str, tag: usize) -> Id {
        let name = c_string(name);
        // SAFETY: isl copies the name, and only compares the tag.
        unsafe { Id::returned(isl_id_alloc(context::raw(), name.as_ptr(), std::ptr::without_provenance_mut(tag))) }
    }

    pub fn tag(&self) -> usize {
        // SAFETY: isl accepts null here.
        unsafe { isl_id_get_user(self.0) }.addr()
    }
}

impl PartialEq for Id {
    fn eq(&self, other: &Id) -> bool {
        self.0 == other.0
    }
}

methods!(Id = "id" {
    fn name(&self) -> Option<String> = "get_name";
});

impl Val {
    pub fn int(value: i128) -> Val {
        if let Ok(small) = i64::try_from(value) {
            return Val::small(small);
        }
        let chunks = [value.unsigned_abs() as u64, (value.unsigned_abs() >> 64) as u64];
        // SAFETY: the two chunks outlive the call.
        let size = unsafe { Val::returned(isl_val_int_from_chunks(context::raw(), 2, 8, chunks.as_ptr().cast())) };
        if value < 0 { size.neg() } else { size }
    }

    pub fn power_of_two(exponent: u32) -> Val {
        Val::small(i64::from(exponent)).pow2()
    }

    /// The value, if it is an integer that fits.
    pub fn to_i128(&self) -> Option<i128> {
        if self.0.is_null() {
            return Option::<usize>::failed().and(None);
        }
        let mut chunks = [0u64; 2];
        // SAFETY: the value is live, and isl writes as many chunks as it has counted.
        let fits = self.is_int()
            && unsafe {
                isl_val_n_abs_num_chunks(self.0, 8) <= 2
                    && isl_val_get_abs_num_chunks(self.0, 8, chunks.as_mut_ptr().cast()) >= 0
            };
        let size = Some(u128::from(chunks[1]) << 64 | u128::from(chunks[0])).filter(|_| fits)?;
        if self.is_neg() { 0i128.checked_sub_unsigned(size) } else { size.try_into().ok() }
    }
}

methods!(Val = "val" {
    fn small(context, value: i64) -> Val = "int_from_si";
    fn neg(self) -> Val;
    fn pow2(self) -> Val;
    fn sub(self, other: Val) -> Val;
    fn mul(self, other: Val) -> Val;
    fn is_int(&self) -> bool;
    fn is_neg(&self) -> bool;
    fn is_zero(&self) -> bool;
    fn is_one(&self) -> bool;
});

methods!(Space = "space" {
    fn for_params(context, parameters: usize) -> Space = "params_alloc";
    fn for_set(context, parameters: usize, dimensions: usize) -> Space = "set_alloc";
    fn for_map(context, parameters: usize, inputs: usize, outputs: usize) -> Space = "alloc";
    fn dim(&self, tuple: Dim) -> usize;
    fn params(self) -> Space;
    fn domain(self) -> Space;
    fn range(self) -> Space;
    fn map_from_set(self) -> Space;
    fn set_from_params(self) -> Space;
    fn map_from_domain_and_range(self, range: Space) -> Space;
    fn add_dims(self, tuple: Dim, count: usize) -> Space;
    fn align_params(self, model: Space) -> Space;
    fn set_dim_id(self, tuple: Dim, position: usize, id: Id) -> Space;
    fn set_tuple_id(self, tuple: Dim, id: Id) -> Space;
    fn dim_id(&self, tuple: Dim, position: usize) -> Id = "get_dim_id";
    fn tuple_id(&self, tuple: Dim) -> Id = "get_tuple_id";
    fn find_dim_by_id(&self, tuple: Dim, id: Keep<Id>) -> Option<usize>;
    fn with_parameter(self, name: Id) -> Space = "add_param_id";
    fn has_tuple_id(&self, tuple: Dim) -> bool;
    fn is_params(&self) -> bool;
    fn is_map(&self) -> bool;
    fn is_wrapping(&self) -> bool;
    fn unwrap(self) -> Space;
});

methods!(LocalSpace = "local_space" {
    fn new(space: Space) -> LocalSpace = "from_space";
});
