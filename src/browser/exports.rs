//! What JavaScript calls. A request and its answer are JSON, and pass through one buffer.

use std::cell::RefCell;

use serde_json::json;

use super::Core;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static CORE: RefCell<Core> = RefCell::default();
}

/// Makes room for a request, and returns where to write it.
// SAFETY: the module is linked with nothing else that has this name, or either of the two below.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    buffer()
}

/// Puts the answer in the request's place, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    let reply = CORE.with_borrow_mut(|core| core.answer(&BUFFER.take()));
    BUFFER.set(json!(reply).to_string().into());
    BUFFER.with_borrow(Vec::len)
}

#[unsafe(no_mangle)]
extern "C" fn buffer() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}
