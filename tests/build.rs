//! Tells the tests which backends this machine has, so that the others show as ignored.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(has_avx2, has_avx512)");
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("fma") {
            println!("cargo::rustc-cfg=has_avx2");
        }
        if has!("avx512f") && has!("avx512dq") && has!("avx512vl") {
            println!("cargo::rustc-cfg=has_avx512");
        }
    }
}
