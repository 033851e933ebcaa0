// Loops with model-labelled verdicts; kernels.c explains the comments.
// expect exact: parallel
#[no_mangle]
pub fn exact(a: &mut [f32]) {
    for c in a.chunks_exact_mut(2) {
        c[0] += c[1];
    }
}
// expect enumerated: parallel
#[no_mangle]
pub fn enumerated(a: &mut [u64]) {
    for (i, v) in a.iter_mut().enumerate() {
        *v += i as u64;
    }
}
// expect windows: parallel
#[no_mangle]
pub fn windows(o: &mut [f64], a: &[f64]) {
    for (o, w) in o.iter_mut().zip(a.windows(3)) {
        *o = w[0] + w[1] + w[2];
    }
}
// expect maxed: reduction
#[no_mangle]
pub fn maxed(a: &[i32]) -> i32 {
    a.iter().fold(0, |m, &v| m.max(v))
}
// expect maxed2: reduction
#[no_mangle]
pub fn maxed2(a: &[i32]) -> Option<i32> {
    a.iter().copied().max()
}
// expect counted: reduction
#[no_mangle]
pub fn counted(a: &[i32]) -> usize {
    a.iter().filter(|v| **v > 3).count()
}
// expect reversed: parallel
#[no_mangle]
pub fn reversed(a: &mut [f64], n: usize) {
    for i in (0..n).rev() {
        a[i] += 1.0;
    }
}
// expect stepped: parallel
#[no_mangle]
pub fn stepped(a: &mut [f64]) {
    for i in (0..a.len()).step_by(2) {
        a[i] += 1.0;
    }
}
// expect inclusive: parallel
#[no_mangle]
pub fn inclusive(a: &mut [f64], n: usize) {
    for i in 0..=n {
        a[i] += 1.0;
    }
}
// expect vecs: parallel
#[no_mangle]
pub fn vecs(a: &mut Vec<f64>, b: &Vec<f64>) {
    for i in 0..a.len() {
        a[i] += b[i];
    }
}
// expect gather: parallel
#[no_mangle]
pub fn gather(a: &mut [f64], b: &[f64], x: &[usize]) {
    for i in 0..a.len() {
        a[i] = b[x[i]];
    }
}
// expect scatter: ordered
#[no_mangle]
pub fn scatter(a: &mut [f64], b: &[f64], x: &[usize]) {
    for i in 0..b.len() {
        a[x[i]] = b[i];
    }
}
// expect matvec: parallel reduction
#[no_mangle]
pub fn matvec(y: &mut [f64], a: &[f64], x: &[f64], n: usize, m: usize) {
    for i in 0..n {
        let mut s = 0.0;
        for j in 0..m {
            s += a[i * m + j] * x[j];
        }
        y[i] = s;
    }
}
// expect transpose: parallel parallel
#[no_mangle]
pub fn transpose(y: &mut [f64], a: &[f64], n: usize, m: usize) {
    for i in 0..n {
        for j in 0..m {
            y[j * n + i] = a[i * m + j];
        }
    }
}
// expect jacobi: parallel parallel
#[no_mangle]
pub fn jacobi(y: &mut [f64], a: &[f64], n: usize) {
    for i in 1..n - 1 {
        for j in 1..n - 1 {
            y[i * n + j] = a[i * n + j - 1] + a[i * n + j + 1] + a[(i - 1) * n + j] + a[(i + 1) * n + j];
        }
    }
}
// expect three: parallel
#[no_mangle]
pub fn three(y: &mut [f64], a: &[f64]) {
    for i in 1..a.len() - 1 {
        y[i] = a[i - 1] + a[i] + a[i + 1];
    }
}
// expect swapped: parallel
#[no_mangle]
pub fn swapped(a: &mut [u32]) {
    let n = a.len();
    for i in 0..n / 2 {
        a.swap(i, n - 1 - i);
    }
}
// expect shifted: sequential
#[no_mangle]
pub fn shifted(a: &mut [f64]) {
    for i in 0..a.len() - 1 {
        a[i] = a[i + 1] * 2.0;
    }
}
// expect dot: reduction
#[no_mangle]
pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(x, y)| x * y).sum()
}
// expect rows_depend: sequential parallel
#[no_mangle]
pub fn rows_depend(a: &mut [f64], n: usize, m: usize) {
    for i in 1..n {
        for j in 0..m {
            a[i * m + j] += a[(i - 1) * m + j];
        }
    }
}
// expect sines: parallel
#[no_mangle]
pub fn sines(a: &mut [f64]) {
    for v in a {
        *v = v.sin().abs().sqrt();
    }
}
// expect scan: sequential
#[no_mangle]
pub fn scan(a: &mut [u32]) {
    let mut s = 0u32;
    for v in a {
        s = s.wrapping_add(*v);
        *v = s;
    }
}
