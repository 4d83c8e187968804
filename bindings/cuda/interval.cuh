// Generated from Rust by `cargo xtask bindings`. Do not edit.
// Rigorous interval arithmetic for CUDA C++17, under nvcc and NVRTC, on sm_75 and later.
// SPDX-License-Identifier: MIT OR Apache-2.0
//
// Every result contains the exact one, and has the bounds that the Rust library returns. All
// arithmetic, conversions and comparisons included, is PTX that rustc compiled from that library,
// so --use_fast_math and -ftz change nothing.

#ifndef IV_INTERVAL_CUH
#define IV_INTERVAL_CUH

#define IV_DEVICE __device__ __forceinline__

namespace iv {
namespace detail {

template <bool> struct Require {};
template <> struct Require<true> { using Met = int; };
template <bool condition> using If = typename Require<condition>::Met;

template <class, class> constexpr bool same = false;
template <class T> constexpr bool same<T, T> = true;

// The type that holds every value of a number's type. A type that has none is not a number.
template <class> struct Holder {};
template <> struct Holder<float> { using Type = float; };
template <> struct Holder<double> { using Type = double; };
template <> struct Holder<short> { using Type = long long; };
template <> struct Holder<int> { using Type = long long; };
template <> struct Holder<long> { using Type = long long; };
template <> struct Holder<long long> { using Type = long long; };
template <> struct Holder<unsigned short> { using Type = long long; };
template <> struct Holder<unsigned> { using Type = long long; };
template <> struct Holder<unsigned long> { using Type = unsigned long long; };
template <> struct Holder<unsigned long long> { using Type = unsigned long long; };
template <class N> using Exact = typename Holder<N>::Type;
template <class N> constexpr bool integral = !same<N, float> && !same<N, double>;

}  // namespace detail

/// A closed set of real numbers: possibly unbounded, possibly empty. An array of them has the
/// layout of Rust's `Interval<T>` and of an (n, 2) array, and is aligned to whole rows.
template <class T = double> struct alignas(2 * sizeof(T)) Interval {
  static_assert(detail::same<T, float> || detail::same<T, double>, "bounds are float or double");

  /// The bounds, both NaN for the empty set.
  T lo, hi;

  /// Uninitialised, as `__shared__` arrays need.
  Interval() = default;

  /// The tightest interval that holds a float or an integer; empty for an infinity or a NaN.
  /// `0.1` is the double nearest to a tenth, and `Interval(1) / 10` holds a tenth itself.
  template <class N, class = detail::Exact<N>> IV_DEVICE Interval(N number);

  /// The numbers from `lower` to `upper`, rounded outward; empty if they bound no interval.
  template <class L, class U, class = detail::Exact<L>, class = detail::Exact<U>>
  IV_DEVICE Interval(L lower, U upper);

  /// Widens a float interval, exactly.
  template <class U, detail::If<(sizeof(U) < sizeof(T))> = 0> IV_DEVICE Interval(Interval<U> x);

  /// Narrows a double interval, rounding outward.
  template <class U, detail::If<(sizeof(U) > sizeof(T))> = 0>
  IV_DEVICE explicit Interval(Interval<U> x);

  /// Takes valid bounds as they are. Host code can call this, and read `lo` and `hi`.
  template <class U> __host__ IV_DEVICE static Interval unchecked(U lower, U upper) {
    static_assert(detail::same<T, U>, "converting the bounds would round them to nearest");
    Interval x;
    x.lo = lower;
    x.hi = upper;
    return x;
  }
};

/// Two intervals, for `auto [first, second] = ...`.
template <class T> struct Pair { Interval<T> first, second; };

/// The `int` of a power or a root. No other type converts to it, as that could change the value.
struct Exponent {
  int value;
  template <class N> IV_DEVICE Exponent(N n) : value(n) {
    static_assert(detail::same<decltype(+n), int>, "the exponent must be an int");
  }
};

namespace detail {

IV_DEVICE const void* table0() {
  alignas(128) static const unsigned long long words[] = {
    0x3ef800003f000000,0x3eec00003ef00000,0x3edc00003ee40000,0x3ed400003ed80000,0x3ec800003ecc0000,0x3ec000003ec40000,0x3eb800003ebc0000,0x3eb000003eb40000,
    0x3ea800003eac0000,0x3ea000003ea40000,0x3e9c00003e9c0000,0x3e9400003e980000,0x3e9000003e940000,0x3e8c00003e8c0000,0x3e8800003e880000,0x3e8000003e840000,
    0x3d02080000000000,0x3da698003d842c00,0x3e1b30003ded3800,0x3e411e003e2dfa00,0x3e7cc8003e688200,0x3e934b003e88bc00,0x3ea915003e9e1300,0x3ebfd8003eb45600,
    0x3ed7a9003ecb9d00,0x3ef0a4003ee40000,0x3efd9b003efd9b00,0x3f0c47803f057380,0x3f134b003f0c4780,0x3f1a81803f1a8180,0x3f21ed003f21ed00,0x3f3172003f299180,
    0x363b13cf00000000,0x358ae90435c5acf2,0xb4d3fa9c361d8e11,0x3432a8d23356a87b,0x3663659eb580d9aa,0x35044d373668227e,0x3660738ab6588ccd,0xb5b884fd3603e9c7,
    0x3615248d3550c4d6,0x3621a272b5c71755,0xb5ea10b7b5ea10b7,0xb55f86e2365c5a0b,0x35844d37b55f86e2,0xb66a4c4eb66a4c4e,0xb2d06dc4b2d06dc4,0x35bfbe8eb56cbcc4,
  };
  return words;
}
IV_DEVICE const void* table1() {
  alignas(128) static const unsigned long long words[] = {
    0x3f85aac33f800000,0x3f91c3d33f8b95c2,0x3f9ef5323f9837f0,0x3fad583f3fa5fed7,0x3fbd08a43fb504f3,0x3fce248c3fc5672a,0x3fe0ccdf3fd744fd,0x3ff5257d3feac0c7,
    0x3346cb6a00000000,0x334b2481b24e0611,0x331b85f233092801,0xb2006c56b3051aa9,0xb302e5a2329302ae,0x31d1daf231b3d0e5,0xb1b4b0dab27ce183,0x31b0a147b1d290be,
    0x3f75257d3f800000,0x3f60ccdf3f6ac0c7,0x3f4e248c3f5744fd,0x3f3d08a43f45672a,0x3f2d583f3f3504f3,0x3f1ef5323f25fed7,0x3f11c3d33f1837f0,0x3f05aac33f0b95c2,
    0x31b0a14700000000,0xb1b4b0dab1d290be,0x31d1daf2b27ce183,0xb302e5a231b3d0e5,0xb2006c56329302ae,0x331b85f2b3051aa9,0x334b248133092801,0x3346cb6ab24e0611,
  };
  return words;
}
IV_DEVICE const void* table10() {
  alignas(128) static const unsigned long long words[] = {
    0x0,0x28be60db9391054a,0x7f09d5f47d4d3770,0x36d8a5664f10e410,0x7f9458eaf7aef158,0x6dc91b8e909374b8,0x1924bba82746487,0x3f877ac72c4a69cf,
    0xba208d7d4baed121,0x3a671c09ad17df90,0x4e64758e60d4ce7d,0x272117e2ef7e4a0e,0xc7fe25fff7816603,0xfbcbc462d6829b47,0xdb4d9fb3c9f2c26d,0xd3d18fd9a797fa8b,
    0x5d49eeb1faf97c5e,0xcf41ce7de294a4ba,0x9afed7ec47e35742,0x1580cc11bf1edaea,0xfc33ef0826bd0d87,0x6a78e45857b986c2,
  };
  return words;
}
IV_DEVICE const void* table11() {
  alignas(128) static const unsigned long long words[] = {
    0x0,0x3fc8f8b83c69a60b,0x3fd87de2a6aea963,0x3fe1c73b39ae68c8,0x3fe6a09e667f3bcd,0x3fea9b66290ea1a3,0x3fed906bcf328d46,0x3fef6297cff75cb0,
    0x3ff0000000000000,0x3fef6297cff75cb0,0x3fed906bcf328d46,0x3fea9b66290ea1a3,0x3fe6a09e667f3bcd,0x3fe1c73b39ae68c8,0x3fd87de2a6aea963,0x3fc8f8b83c69a60b,
    0x0,0xbc626d19b9ff8d82,0xbc672cedd3d5a610,0x3c8b25dd267f6600,0xbc8bdd3413b26456,0x3c39f630e8b6dac8,0x3c7457e610231ac2,0x3c7562172a361fd3,
    0x0,0x3c7562172a361fd3,0x3c7457e610231ac2,0x3c39f630e8b6dac8,0xbc8bdd3413b26456,0x3c8b25dd267f6600,0xbc672cedd3d5a610,0xbc626d19b9ff8d82,
    0x3ff0000000000000,0x3fef6297cff75cb0,0x3fed906bcf328d46,0x3fea9b66290ea1a3,0x3fe6a09e667f3bcd,0x3fe1c73b39ae68c8,0x3fd87de2a6aea963,0x3fc8f8b83c69a60b,
    0x0,0xbfc8f8b83c69a60b,0xbfd87de2a6aea963,0xbfe1c73b39ae68c8,0xbfe6a09e667f3bcd,0xbfea9b66290ea1a3,0xbfed906bcf328d46,0xbfef6297cff75cb0,
    0x0,0x3c7562172a361fd3,0x3c7457e610231ac2,0x3c39f630e8b6dac8,0xbc8bdd3413b26456,0x3c8b25dd267f6600,0xbc672cedd3d5a610,0xbc626d19b9ff8d82,
    0x0,0x3c626d19b9ff8d82,0x3c672cedd3d5a610,0xbc8b25dd267f6600,0x3c8bdd3413b26456,0xbc39f630e8b6dac8,0xbc7457e610231ac2,0xbc7562172a361fd3,
  };
  return words;
}
IV_DEVICE const void* table13() {
  alignas(128) static const unsigned long long words[] = {
    0x3f0000003f800000,0x3e800000,0x3f0000003f800000,0x3e800000,0x3f0000003f800000,0x3e800000,0x3f0000003f800000,0x3e800000,
    0x3eed63383f490fdb,0x3e7adbb0,0x3f8db70d3f490fdb,0x3fc90fdb3fa9b465,0x402b63744016cbe4,0x40490fdb40396220,0x400234544016cbe4,0x3fc90fdb3fe86b51,
    0x31ac376ab2bbbd2e,0xb15a6fe4,0xb351441cb2bbbd2e,0xb33bbd2eb32e1630,0xb3c680a5b1ccde2e,0xb3bbbd2eb3b4e9af,0x33ace4dfb1ccde2e,0xb33bbd2eb349642d,
    0x0,0x0,0x0,0x0,0x0,0x0,0x0,0x0,
  };
  return words;
}
IV_DEVICE const void* table14() {
  alignas(128) static const unsigned long long words[] = {
    0x3ff0000000000000,0x3fe0000000000000,0x3fd0000000000000,0x0,0x3ff0000000000000,0x3fe0000000000000,0x3fd0000000000000,0x0,
    0x3ff0000000000000,0x3fe0000000000000,0x3fd0000000000000,0x0,0x3ff0000000000000,0x3fe0000000000000,0x3fd0000000000000,0x0,
    0x3fe921fb54442d18,0x3fddac670561bb4f,0x3fcf5b75f92c80dd,0x0,0x3fe921fb54442d18,0x3ff1b6e192ebbe44,0x3ff5368c951e9cfd,0x3ff921fb54442d18,
    0x4002d97c7f3321d2,0x40056c6e7397f5ae,0x40072c43f4b1650a,0x400921fb54442d18,0x4002d97c7f3321d2,0x4000468a8ace4df6,0x3ffd0d6a1369bd34,0x3ff921fb54442d18,
    0x3c81a62633145c07,0x3c7a2b7f222f65e2,0x3c68ab6e3cf7afbd,0x0,0x3c81a62633145c07,0x3c9b1b466a88828e,0xbc996f47948a99f1,0x3c91a62633145c07,
    0x3c9a79394c9e8a0a,0x3ca660b64ece6f4b,0x3cac1b6f4f44e10b,0x3ca1a62633145c07,0x3c9a79394c9e8a0a,0x3c80620bf7406aff,0xbc6a23602a65700c,0x3c91a62633145c07,
  };
  return words;
}
IV_DEVICE const void* table15() {
  alignas(128) static const unsigned long long words[] = {
    0x3fa145183f800000,0x3fcb2ff5,0x0,0x0,0x0,0x0,0x0,0x0,
    0x0,0x0,0x0,0x0,0x0,0x0,0x0,0x0,
  };
  return words;
}
IV_DEVICE const void* table16() {
  alignas(128) static const unsigned long long words[] = {
    0x3ff0000000000000,0x3ff428a2f98d728b,0x3ff965fea53d6e3d,0x0,0x0,0x0,0x0,0x0,
    0x0,0x0,0x0,0x0,0x0,0x0,0x0,0x0,
  };
  return words;
}
IV_DEVICE const void* table3() {
  alignas(128) static const unsigned long long words[] = {
    0x3fe0000000000000,0x3fdf000000000000,0x3fde000000000000,0x3fdd800000000000,0x3fdc800000000000,0x3fdb800000000000,0x3fdb000000000000,0x3fda800000000000,
    0x3fd9800000000000,0x3fd9000000000000,0x3fd8800000000000,0x3fd8000000000000,0x3fd7800000000000,0x3fd7000000000000,0x3fd6800000000000,0x3fd6000000000000,
    0x3fd5800000000000,0x3fd5000000000000,0x3fd4800000000000,0x3fd4000000000000,0x3fd3800000000000,0x3fd3800000000000,0x3fd3000000000000,0x3fd2800000000000,
    0x3fd2800000000000,0x3fd2000000000000,0x3fd1800000000000,0x3fd1800000000000,0x3fd1000000000000,0x3fd1000000000000,0x3fd0800000000000,0x3fd0000000000000,
    0x0,0x3fa0415d89e74000,0x3fb08598b59e4000,0x3fb4d3115d208000,0x3fbda72763844000,0x3fc365fcb0159000,0x3fc5bf406b544000,0x3fc823c16551a000,
    0x3fcd1037f2656000,0x3fcf991c6cb3b000,0x3fd1178e8227e800,0x3fd269621134d800,0x3fd3c25277333000,0x3fd522ae0738a000,0x3fd68ac83e9c6800,0x3fd7fafa3bd81800,
    0x3fd973a343135800,0x3fdaf5295248d000,0x3fdc7ff9c7455800,0x3fde148a1a272800,0x3fdfb358af7a4800,0x3fdfb358af7a4800,0x3fe0ae76e2d05400,0x3fe188ee40f23c00,
    0x3fe188ee40f23c00,0x3fe269621134dc00,0x3fe35028ad9d8c00,0x3fe35028ad9d8c00,0x3fe43d9ff2f92400,0x3fe43d9ff2f92400,0x3fe5322e26867800,0x3fe62e42fefa3800,
    0x0,0x3d0111c05cf1d753,0xbd17e5dd7009902c,0xbcf53a2582f4e1ef,0x3d1a89401fa71733,0x3cc62fa8234b7289,0xbd127023eb68981c,0x3d1e0ddb9a631e83,
    0xbd084a7e75b6f6e4,0x3d1bcbecca0cdf30,0xbd2c210e63a5f01c,0x3d2c93c1df5bb3b6,0x3d183b54b606bd5c,0x3d2ebe708164c759,0x3d20a0d32756eba0,0xbd272090c812566a,
    0xbd152313a502d9f0,0xbd217cc552774458,0xbd29b6ddc15249ae,0xbd1326b207322938,0x3d0085fa3c164935,0x3d0085fa3c164935,0x3d1f486b887e7e27,0x3d14cc4ef8ab4650,
    0x3d14cc4ef8ab4650,0xbd0b61f105226250,0x3d10b83f9527e6ac,0x3d10b83f9527e6ac,0xbcfd984f481051f7,0xbcfd984f481051f7,0x3d05ccc45d257531,0x3d2ef35793c76730,
  };
  return words;
}
IV_DEVICE const void* table4() {
  alignas(128) static const unsigned long long words[] = {
    0x3ff0000000000000,0x3ff0b5586cf9890f,0x3ff172b83c7d517b,0x3ff2387a6e756238,0x3ff306fe0a31b715,0x3ff3dea64c123422,0x3ff4bfdad5362a27,0x3ff5ab07dd485429,
    0x3ff6a09e667f3bcd,0x3ff7a11473eb0187,0x3ff8ace5422aa0db,0x3ff9c49182a3f090,0x3ffae89f995ad3ad,0x3ffc199bdd85529c,0x3ffd5818dcfba487,0x3ffea4afa2a490da,
    0x0,0x3c979aa65d837b6c,0xbc801b15eaa59348,0x3c968efde3a8a894,0x3c834d754db0abb6,0x3c859f48a72a4c6d,0x3c7690cebb7aafb0,0x3c9063e1e21c5409,
    0xbc93b3efbf5e2229,0xbc7b32dcb94da51d,0x3c8db72fc1f0eab4,0x3c71affc2b91ce27,0x3c8c1a7792cb3387,0x3c736eae30af0cb3,0x3c74a385a63d07a7,0xbc8ff7128fd391f1,
    0x3ff0000000000000,0x3feea4afa2a490da,0x3fed5818dcfba487,0x3fec199bdd85529c,0x3feae89f995ad3ad,0x3fe9c49182a3f090,0x3fe8ace5422aa0db,0x3fe7a11473eb0187,
    0x3fe6a09e667f3bcd,0x3fe5ab07dd485429,0x3fe4bfdad5362a27,0x3fe3dea64c123422,0x3fe306fe0a31b715,0x3fe2387a6e756238,0x3fe172b83c7d517b,0x3fe0b5586cf9890f,
    0x0,0xbc8ff7128fd391f1,0x3c74a385a63d07a7,0x3c736eae30af0cb3,0x3c8c1a7792cb3387,0x3c71affc2b91ce27,0x3c8db72fc1f0eab4,0xbc7b32dcb94da51d,
    0xbc93b3efbf5e2229,0x3c9063e1e21c5409,0x3c7690cebb7aafb0,0x3c859f48a72a4c6d,0x3c834d754db0abb6,0x3c968efde3a8a894,0xbc801b15eaa59348,0x3c979aa65d837b6c,
  };
  return words;
}
IV_DEVICE const void* table6() {
  alignas(128) static const unsigned long long words[] = {
    0x412000003f800000,0x447a000042c80000,0x47c35000461c4000,0x4b18968049742400,0x4e6e6b284cbebc20,0x501502f9,0x0,0x0,
    0x0,0x0,0x0,0x0,0x0,0x0,0x0,0x0,
  };
  return words;
}
IV_DEVICE const void* table7() {
  alignas(128) static const unsigned long long words[] = {
    0x3ff0000000000000,0x4024000000000000,0x4059000000000000,0x408f400000000000,0x40c3880000000000,0x40f86a0000000000,0x412e848000000000,0x416312d000000000,
    0x4197d78400000000,0x41cdcd6500000000,0x4202a05f20000000,0x42374876e8000000,0x426d1a94a2000000,0x42a2309ce5400000,0x42d6bcc41e900000,0x430c6bf526340000,
    0x4341c37937e08000,0x4376345785d8a000,0x43abc16d674ec800,0x43e158e460913d00,0x4415af1d78b58c40,0x444b1ae4d6e2ef50,0x4480f0cf064dd592,0x0,
    0x0,0x0,0x0,0x0,0x0,0x0,0x0,0x0,
  };
  return words;
}
IV_DEVICE const void* table8() {
  alignas(128) static const unsigned long long words[] = {
    0x3e47c5c200000000,0x3f0e39da3ec3ef15,0x3f54db313f3504f3,0x3f7b14be3f6c835e,0x3f7b14be3f800000,0x3f54db313f6c835e,0x3f0e39da3f3504f3,0x3e47c5c23ec3ef15,
    0xb0e5967d00000000,0xb24a32e731d5d52c,0x3290ea1a324fe77a,0x32ff75cb32f328d4,0x32ff75cb00000000,0x3290ea1a32f328d4,0xb24a32e7324fe77a,0xb0e5967d31d5d52c,
    0x3f7b14be3f800000,0x3f54db313f6c835e,0x3f0e39da3f3504f3,0x3e47c5c23ec3ef15,0xbe47c5c200000000,0xbf0e39dabec3ef15,0xbf54db31bf3504f3,0xbf7b14bebf6c835e,
    0x32ff75cb00000000,0x3290ea1a32f328d4,0xb24a32e7324fe77a,0xb0e5967d31d5d52c,0x30e5967d00000000,0x324a32e7b1d5d52c,0xb290ea1ab24fe77a,0xb2ff75cbb2f328d4,
  };
  return words;
}
#define IV_call12 \
  "{.reg .pred p<5>;.reg .b32 r<32>;.reg .b64 rd<74>;mov.b64 rd1,call12_1_0;and.b64 rd2,rd1,4503599627370495;or.b64 rd3,rd2,4503599627370496;shr.u64 rd4,rd1,52;" \
  "cvt.u32.u64 r1,rd4;and.b32 r2,r1,2047;add.s32 r3,r2,-1011;shr.u32 r4,r3,6;min.u32 r5,r4,20;mul.wide.u32 rd5,r5,8;mov.b64 rd6,table10;add.s64 rd7,rd6,rd5;" \
  "ld.global.nc.b64 rd8,[rd7];ld.global.nc.b64 rd9,[rd7+8];and.b32 r6,r3,63;shl.b64 rd10,rd8,r6;shr.u64 rd11,rd9,1;not.b32 r7,r3;and.b32 r8,r7,63;" \
  "shr.u64 rd12,rd11,r8;or.b64 rd13,rd10,rd12;add.s32 r9,r2,-947;shr.u32 r10,r9,6;min.u32 r11,r10,20;mul.wide.u32 rd14,r11,8;add.s64 rd15,rd6,rd14;" \
  "ld.global.nc.b64 rd16,[rd15];ld.global.nc.b64 rd17,[rd15+8];and.b32 r12,r9,63;shl.b64 rd18,rd16,r12;shr.u64 rd19,rd17,1;not.b32 r13,r9;and.b32 r14,r13,63;" \
  "shr.u64 rd20,rd19,r14;or.b64 rd21,rd18,rd20;add.s32 r15,r2,-883;shr.u32 r16,r15,6;min.u32 r17,r16,20;mul.wide.u32 rd22,r17,8;add.s64 rd23,rd6,rd22;" \
  "ld.global.nc.b64 rd24,[rd23];ld.global.nc.b64 rd25,[rd23+8];and.b32 r18,r15,63;shl.b64 rd26,rd24,r18;shr.u64 rd27,rd25,1;not.b32 r19,r15;and.b32 r20,r19,63;" \
  "shr.u64 rd28,rd27,r20;or.b64 rd29,rd26,rd28;mul.hi.u64 rd30,rd29,rd3;mul.hi.u64 rd31,rd21,rd3;mad.lo.s64 rd32,rd13,rd3,rd31;mul.lo.s64 rd33,rd21,rd3;" \
  "add.cc.s64 rd34,rd30,rd33;addc.cc.s64 rd35,rd32,0;setp.lt.f64 p1,rd1,0d0000000000000000;sub.cc.s64 rd36,0,rd34;subc.cc.s64 rd37,0,rd35;" \
  "selp.b64 rd38,rd36,rd34,p1;selp.b64 rd39,rd37,rd35,p1;mov.b64 {r21,r22},rd39;mov.b64 {r23,r24},rd38;shf.l.wrap.b32 r25,r24,r21,5;shf.l.wrap.b32 r26,r21,r22,5;" \
  "mov.b64 rd40,{r25,r26};shl.b64 rd41,rd38,5;setp.lt.s64 p2,rd40,0;sub.cc.s64 rd42,0,rd41;subc.cc.s64 rd43,0,rd40;selp.b64 rd44,rd43,rd40,p2;" \
  "selp.b64 rd45,rd42,rd41,p2;or.b64 rd46,rd45,1;setp.ne.b64 p3,rd44,0;clz.b64 r27,rd44;cvt.u64.u32 rd47,r27;clz.b64 r28,rd46;cvt.u64.u32 rd48,r28;" \
  "or.b64 rd49,rd48,64;selp.b64 rd50,rd47,rd49,p3;cvt.u32.u64 r29,rd50;shl.b64 rd51,rd44,r29;sub.s32 r30,64,r29;shr.u64 rd52,rd45,r30;or.b64 rd53,rd51,rd52;" \
  "add.s32 r31,r29,-64;shl.b64 rd54,rd45,r31;setp.gt.s32 p4,r29,63;selp.b64 rd55,rd54,rd53,p4;mul.hi.u64 rd56,rd55,-3958705157555305931;shl.b64 rd57,rd50,52;" \
  "sub.s64 rd58,4309944843393564672,rd57;add.s64 rd59,rd39,288230376151711744;shr.u64 rd60,rd59,59;neg.f64 rd61,rd58;selp.f64 rd62,rd61,rd58,p2;" \
  "and.b64 rd63,rd56,-2048;cvt.rn.f64.u64 rd64,rd63;mul.rn.f64 rd65,rd62,rd64;and.b64 rd66,rd56,2047;cvt.rn.f64.u64 rd67,rd66;mul.rn.f64 rd68,rd62,rd67;" \
  "add.rn.f64 rd69,rd65,rd68;sub.rn.f64 rd70,rd65,rd69;add.rn.f64 rd71,rd68,rd70;and.b64 rd72,rd71,-32;or.b64 rd73,rd72,rd60;mov.b64 call12_0_0,rd69;" \
  "mov.b64 call12_0_1,rd73;}"
#define IV_call2 \
  "{.reg .pred p<29>;.reg .b32 r<71>;.reg .b64 rd<4>;mov.b32 r4,call2_2_0;mov.b32 r61,call2_1_0;abs.f32 r59,r4;cvt.rzi.f32.f32 r5,r59;setp.geu.f32 p1,r5,r59;" \
  "setp.nan.f32 p2,r61,r61;or.pred p3,p2,p1;mov.b32 r60,r61;@p3 bra call2B3;mov.b32 r60,r61;call2B2:sqrt.rm.f32 r60,r60;sqrt.rp.f32 r61,r61;add.rn.f32 r59,r59,r59;" \
  "cvt.rzi.f32.f32 r6,r59;setp.lt.f32 p4,r6,r59;setp.eq.f32 p5,r60,r61;and.pred p6,p5,p4;@p6 bra call2B2;call2B3:setp.lt.f32 p7,r4,0f00000000;mov.b32 r62,r61;" \
  "mov.b32 r63,r60;@p7 bra call2B4;bra.uni call2B6;call2B4:rcp.approx.ftz.f32 r7,r61;neg.f32 r9,r61;fma.rn.f32 r10,r9,r7,0f3F800000;fma.rn.f32 r11,r10,r7,r7;" \
  "fma.rn.f32 r12,r9,r11,0f3F800000;fma.rm.f32 r63,r12,r7,r11;setp.num.f32 p8,r63,r63;abs.f32 r13,r10;setp.lt.f32 p9,r13,0f36800000;and.pred p10,p9,p8;" \
  "rcp.approx.ftz.f32 r8,r60;neg.f32 r14,r60;fma.rn.f32 r15,r14,r8,0f3F800000;fma.rn.f32 r16,r15,r8,r8;fma.rn.f32 r17,r14,r16,0f3F800000;fma.rp.f32 r62,r17,r8,r16;" \
  "setp.num.f32 p11,r62,r62;abs.f32 r18,r15;setp.lt.f32 p12,r18,0f36800000;and.pred p13,p12,p11;and.pred p14,p10,p13;@p14 bra call2B6;bra.uni call2B5;call2B6:" \
  "setp.neu.f32 p15,r63,r62;setp.gt.f32 p16,r59,0f43190000;or.pred p17,p16,p15;mov.b32 r70,0f7FC00000;@p17 bra call2B17;cvt.f64.f32 rd1,r59;" \
  "max.f64 rd2,rd1,0d0000000000000000;min.f64 rd3,rd2,0d41EFFFFFFFE00000;cvt.rzi.u32.f64 r1,rd3;max.u32 r2,r1,1;clz.b32 r3,r2;setp.eq.b32 p18,r3,31;" \
  "mov.b32 r68,r62;mov.b32 r69,r63;@p18 bra call2B15;xor.b32 r66,r3,31;and.b32 r64,r66,3;setp.eq.b32 p19,r64,0;mov.b32 r69,r63;mov.b32 r68,r62;@p19 bra call2B12;" \
  "add.s32 r65,r66,-1;mov.b32 r69,r63;mov.b32 r68,r62;call2B10:.pragma \"nounroll\";mul.rm.f32 r20,r69,r69;mul.rp.f32 r21,r68,r68;shr.u32 r22,r2,r65;" \
  "and.b32 r23,r22,1;setp.ne.b32 p20,r23,0;mul.rm.f32 r24,r20,r63;mul.rp.f32 r25,r21,r62;selp.f32 r68,r25,r21,p20;selp.f32 r69,r24,r20,p20;add.s32 r65,r65,-1;" \
  "add.s32 r64,r64,-1;setp.ne.b32 p21,r64,0;@p21 bra call2B10;and.b32 r66,r66,28;call2B12:setp.lt.u32 p22,r1,16;@p22 bra call2B15;add.s32 r67,r66,-2;call2B14:" \
  "add.s32 r26,r67,1;mul.rm.f32 r27,r69,r69;mul.rp.f32 r28,r68,r68;shr.u32 r29,r2,r26;and.b32 r30,r29,1;setp.ne.b32 p23,r30,0;mul.rm.f32 r31,r27,r63;" \
  "mul.rp.f32 r32,r28,r62;selp.f32 r33,r32,r28,p23;selp.f32 r34,r31,r27,p23;mul.rm.f32 r35,r34,r34;mul.rp.f32 r36,r33,r33;shr.u32 r37,r2,r67;and.b32 r38,r37,1;" \
  "setp.ne.b32 p24,r38,0;mul.rm.f32 r39,r35,r63;mul.rp.f32 r40,r36,r62;selp.f32 r41,r40,r36,p24;selp.f32 r42,r39,r35,p24;add.s32 r43,r67,-1;mul.rm.f32 r44,r42,r42;" \
  "mul.rp.f32 r45,r41,r41;shr.u32 r46,r2,r43;and.b32 r47,r46,1;setp.ne.b32 p25,r47,0;mul.rm.f32 r48,r44,r63;mul.rp.f32 r49,r45,r62;selp.f32 r50,r49,r45,p25;" \
  "selp.f32 r51,r48,r44,p25;add.s32 r52,r67,-2;mul.rm.f32 r53,r51,r51;mul.rp.f32 r54,r50,r50;shr.u32 r55,r2,r52;and.b32 r56,r55,1;setp.ne.b32 p26,r56,0;" \
  "mul.rm.f32 r57,r53,r63;mul.rp.f32 r58,r54,r62;selp.f32 r68,r58,r54,p26;selp.f32 r69,r57,r53,p26;add.s32 r67,r67,-4;setp.ne.b32 p27,r67,-2;@p27 bra call2B14;" \
  "call2B15:setp.neu.f32 p28,r69,r68;@p28 bra call2B17;mov.b32 r70,r69;call2B17:mov.b32 call2_0_0,r70;bra call2Bend;call2B5:mov.b32 r19,0f3F800000;" \
  "div.rm.f32 r63,r19,r61;div.rp.f32 r62,r19,r60;bra.uni call2B6;call2Bend:}"
#define IV_call5 \
  "{.reg .pred p<37>;.reg .b32 r<21>;.reg .b64 rd<71>;mov.b64 rd1,call5_2_0;mov.b64 rd65,call5_1_0;abs.f64 rd63,rd1;cvt.rzi.f64.f64 rd2,rd63;" \
  "setp.geu.f64 p1,rd2,rd63;setp.nan.f64 p2,rd65,rd65;or.pred p3,p1,p2;mov.b64 rd64,rd65;@p3 bra call5B3;mov.b64 rd64,rd65;call5B2:" \
  "add.rn.f64 rd3,rd64,0d0000000000000000;sqrt.rn.f64 rd4,rd3;neg.f64 rd5,rd4;fma.rn.f64 rd6,rd5,rd4,rd3;setp.lt.s64 p4,rd6,0;setp.num.f64 p5,rd6,rd6;" \
  "and.pred p6,p5,p4;selp.b64 rd7,1,0,p6;setp.lt.s64 p7,rd4,0;selp.b64 rd8,-1,0,p6;selp.b64 rd9,rd7,rd8,p7;add.s64 rd64,rd9,rd4;" \
  "add.rn.f64 rd10,rd65,0d0000000000000000;sqrt.rn.f64 rd11,rd10;neg.f64 rd12,rd10;fma.rn.f64 rd13,rd11,rd11,rd12;setp.lt.s64 p8,rd13,0;setp.num.f64 p9,rd13,rd13;" \
  "and.pred p10,p9,p8;selp.b64 rd14,1,0,p10;setp.lt.s64 p11,rd11,0;selp.b64 rd15,-1,0,p10;selp.b64 rd16,rd15,rd14,p11;add.s64 rd65,rd16,rd11;" \
  "add.rn.f64 rd63,rd63,rd63;cvt.rzi.f64.f64 rd17,rd63;setp.lt.f64 p12,rd17,rd63;setp.eq.f64 p13,rd64,rd65;and.pred p14,p12,p13;@p14 bra call5B2;call5B3:" \
  "setp.lt.f64 p15,rd1,0d0000000000000000;mov.b64 rd66,rd65;mov.b64 rd67,rd64;@p15 bra call5B4;bra.uni call5B6;call5B4:rcp.approx.ftz.f64 rd18,rd65;" \
  "neg.f64 rd20,rd65;fma.rn.f64 rd21,rd20,rd18,0d3FF0000000000000;fma.rn.f64 rd22,rd18,rd21,rd18;fma.rn.f64 rd23,rd20,rd22,0d3FF0000000000000;" \
  "fma.rn.f64 rd24,rd23,rd22,rd22;fma.rn.f64 rd25,rd20,rd24,0d3FF0000000000000;fma.rm.f64 rd67,rd25,rd22,rd24;setp.num.f64 p16,rd67,rd67;abs.f64 rd26,rd21;" \
  "setp.lt.f64 p17,rd26,0d3ED0000000000000;and.pred p18,p17,p16;rcp.approx.ftz.f64 rd19,rd64;neg.f64 rd27,rd64;fma.rn.f64 rd28,rd27,rd19,0d3FF0000000000000;" \
  "fma.rn.f64 rd29,rd19,rd28,rd19;fma.rn.f64 rd30,rd27,rd29,0d3FF0000000000000;fma.rn.f64 rd31,rd30,rd29,rd29;fma.rn.f64 rd32,rd27,rd31,0d3FF0000000000000;" \
  "fma.rp.f64 rd66,rd32,rd29,rd31;setp.num.f64 p19,rd66,rd66;abs.f64 rd33,rd28;setp.lt.f64 p20,rd33,0d3ED0000000000000;and.pred p21,p20,p19;and.pred p22,p18,p21;" \
  "@p22 bra call5B6;bra.uni call5B5;call5B6:setp.neu.f64 p23,rd67,rd66;setp.gt.f64 p24,rd63,0d4090D80000000000;or.pred p25,p24,p23;mov.b64 rd70,0d7FF8000000000000;" \
  "@p25 bra call5B17;max.f64 rd35,rd63,0d0000000000000000;min.f64 rd36,rd35,0d41EFFFFFFFE00000;cvt.rzi.u32.f64 r1,rd36;max.u32 r2,r1,1;clz.b32 r3,r2;" \
  "setp.eq.b32 p26,r3,31;mov.b64 rd68,rd66;mov.b64 rd69,rd67;@p26 bra call5B15;xor.b32 r19,r3,31;and.b32 r17,r19,3;setp.eq.b32 p27,r17,0;mov.b64 rd69,rd67;" \
  "mov.b64 rd68,rd66;@p27 bra call5B12;add.s32 r18,r19,-1;mov.b64 rd69,rd67;mov.b64 rd68,rd66;call5B10:.pragma \"nounroll\";mul.rm.f64 rd37,rd69,rd69;" \
  "mul.rp.f64 rd38,rd68,rd68;shr.u32 r4,r2,r18;and.b32 r5,r4,1;setp.ne.b32 p28,r5,0;mul.rm.f64 rd39,rd37,rd67;mul.rp.f64 rd40,rd38,rd66;" \
  "selp.f64 rd68,rd40,rd38,p28;selp.f64 rd69,rd39,rd37,p28;add.s32 r18,r18,-1;add.s32 r17,r17,-1;setp.ne.b32 p29,r17,0;@p29 bra call5B10;and.b32 r19,r19,28;" \
  "call5B12:setp.lt.u32 p30,r1,16;@p30 bra call5B15;add.s32 r20,r19,-2;call5B14:add.s32 r6,r20,1;mul.rm.f64 rd41,rd69,rd69;mul.rp.f64 rd42,rd68,rd68;" \
  "shr.u32 r7,r2,r6;and.b32 r8,r7,1;setp.ne.b32 p31,r8,0;mul.rm.f64 rd43,rd41,rd67;mul.rp.f64 rd44,rd42,rd66;selp.f64 rd45,rd44,rd42,p31;" \
  "selp.f64 rd46,rd43,rd41,p31;mul.rm.f64 rd47,rd46,rd46;mul.rp.f64 rd48,rd45,rd45;shr.u32 r9,r2,r20;and.b32 r10,r9,1;setp.ne.b32 p32,r10,0;" \
  "mul.rm.f64 rd49,rd47,rd67;mul.rp.f64 rd50,rd48,rd66;selp.f64 rd51,rd50,rd48,p32;selp.f64 rd52,rd49,rd47,p32;add.s32 r11,r20,-1;mul.rm.f64 rd53,rd52,rd52;" \
  "mul.rp.f64 rd54,rd51,rd51;shr.u32 r12,r2,r11;and.b32 r13,r12,1;setp.ne.b32 p33,r13,0;mul.rm.f64 rd55,rd53,rd67;mul.rp.f64 rd56,rd54,rd66;" \
  "selp.f64 rd57,rd56,rd54,p33;selp.f64 rd58,rd55,rd53,p33;add.s32 r14,r20,-2;mul.rm.f64 rd59,rd58,rd58;mul.rp.f64 rd60,rd57,rd57;shr.u32 r15,r2,r14;" \
  "and.b32 r16,r15,1;setp.ne.b32 p34,r16,0;mul.rm.f64 rd61,rd59,rd67;mul.rp.f64 rd62,rd60,rd66;selp.f64 rd68,rd62,rd60,p34;selp.f64 rd69,rd61,rd59,p34;" \
  "add.s32 r20,r20,-4;setp.ne.b32 p35,r20,-2;@p35 bra call5B14;call5B15:setp.neu.f64 p36,rd69,rd68;@p36 bra call5B17;mov.b64 rd70,rd69;call5B17:" \
  "mov.b64 call5_0_0,rd70;bra call5Bend;call5B5:mov.b64 rd34,0d3FF0000000000000;div.rm.f64 rd67,rd34,rd65;div.rp.f64 rd66,rd34,rd64;bra.uni call5B6;call5Bend:}"
#define IV_call9 \
  "{.reg .pred p<5>;.reg .b32 r<38>;.reg .b64 rd<73>;mov.b32 r1,call9_1_0;cvt.f64.f32 rd1,r1;and.b64 rd2,rd1,4503599627370495;or.b64 rd3,rd2,4503599627370496;" \
  "shr.u64 rd4,rd1,52;cvt.u32.u64 r2,rd4;and.b32 r3,r2,2047;add.s32 r4,r3,-1011;shr.u32 r5,r4,6;min.u32 r6,r5,20;mul.wide.u32 rd5,r6,8;mov.b64 rd6,table10;" \
  "add.s64 rd7,rd6,rd5;ld.global.nc.b64 rd8,[rd7];ld.global.nc.b64 rd9,[rd7+8];and.b32 r7,r4,63;shl.b64 rd10,rd8,r7;shr.u64 rd11,rd9,1;not.b32 r8,r4;" \
  "and.b32 r9,r8,63;shr.u64 rd12,rd11,r9;or.b64 rd13,rd10,rd12;add.s32 r10,r3,-947;shr.u32 r11,r10,6;min.u32 r12,r11,20;mul.wide.u32 rd14,r12,8;" \
  "add.s64 rd15,rd6,rd14;ld.global.nc.b64 rd16,[rd15];ld.global.nc.b64 rd17,[rd15+8];and.b32 r13,r10,63;shl.b64 rd18,rd16,r13;shr.u64 rd19,rd17,1;not.b32 r14,r10;" \
  "and.b32 r15,r14,63;shr.u64 rd20,rd19,r15;or.b64 rd21,rd18,rd20;add.s32 r16,r3,-883;shr.u32 r17,r16,6;min.u32 r18,r17,20;mul.wide.u32 rd22,r18,8;" \
  "add.s64 rd23,rd6,rd22;ld.global.nc.b64 rd24,[rd23];ld.global.nc.b64 rd25,[rd23+8];and.b32 r19,r16,63;shl.b64 rd26,rd24,r19;shr.u64 rd27,rd25,1;not.b32 r20,r16;" \
  "and.b32 r21,r20,63;shr.u64 rd28,rd27,r21;or.b64 rd29,rd26,rd28;mul.hi.u64 rd30,rd29,rd3;mul.hi.u64 rd31,rd21,rd3;mad.lo.s64 rd32,rd13,rd3,rd31;" \
  "mul.lo.s64 rd33,rd21,rd3;add.cc.s64 rd34,rd30,rd33;addc.cc.s64 rd35,rd32,0;setp.lt.f32 p1,r1,0f00000000;sub.cc.s64 rd36,0,rd34;subc.cc.s64 rd37,0,rd35;" \
  "selp.b64 rd38,rd36,rd34,p1;selp.b64 rd39,rd37,rd35,p1;mov.b64 {r22,r23},rd39;mov.b64 {r24,r25},rd38;shf.l.wrap.b32 r26,r25,r22,5;shf.l.wrap.b32 r27,r22,r23,5;" \
  "mov.b64 rd40,{r26,r27};shl.b64 rd41,rd38,5;setp.lt.s64 p2,rd40,0;sub.cc.s64 rd42,0,rd41;subc.cc.s64 rd43,0,rd40;selp.b64 rd44,rd43,rd40,p2;" \
  "selp.b64 rd45,rd42,rd41,p2;or.b64 rd46,rd45,1;setp.ne.b64 p3,rd44,0;clz.b64 r28,rd44;cvt.u64.u32 rd47,r28;clz.b64 r29,rd46;cvt.u64.u32 rd48,r29;" \
  "or.b64 rd49,rd48,64;selp.b64 rd50,rd47,rd49,p3;cvt.u32.u64 r30,rd50;shl.b64 rd51,rd44,r30;sub.s32 r31,64,r30;shr.u64 rd52,rd45,r31;or.b64 rd53,rd51,rd52;" \
  "add.s32 r32,r30,-64;shl.b64 rd54,rd45,r32;setp.gt.s32 p4,r30,63;selp.b64 rd55,rd54,rd53,p4;mul.hi.u64 rd56,rd55,-3958705157555305931;shl.b64 rd57,rd50,52;" \
  "sub.s64 rd58,4309944843393564672,rd57;add.s64 rd59,rd39,288230376151711744;shr.u64 rd60,rd59,59;cvt.u32.u64 r33,rd60;neg.f64 rd61,rd58;" \
  "selp.f64 rd62,rd61,rd58,p2;and.b64 rd63,rd56,-2048;cvt.rn.f64.u64 rd64,rd63;mul.rn.f64 rd65,rd62,rd64;and.b64 rd66,rd56,2047;cvt.rn.f64.u64 rd67,rd66;" \
  "mul.rn.f64 rd68,rd62,rd67;add.rn.f64 rd69,rd65,rd68;cvt.rn.f32.f64 r34,rd69;cvt.f64.f32 rd70,r34;sub.rn.f64 rd71,rd65,rd70;add.rn.f64 rd72,rd68,rd71;" \
  "cvt.rn.f32.f64 r35,rd72;and.b32 r36,r35,-32;or.b32 r37,r36,r33;{.reg .b64 part;.reg .b32 value;mov.b32 value,r34;cvt.u64.u32 part,value;" \
  "bfi.b64 call9_0_0,part,call9_0_0,0,32;}{.reg .b64 part;.reg .b32 value;mov.b32 value,r37;cvt.u64.u32 part,value;bfi.b64 call9_0_0,part,call9_0_0,32,32;}}"
IV_DEVICE Interval<float> point(float t) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .pred p<2>;.reg .b32 r<4>;mov.b32 r1,a_1_0;abs.f32 r2,r1;setp.gtu.f32 p1,r2,0f7F7FFFFF;selp.b32 r3,2143289344,r1,p1;"
  "mov.b32 %1,r3;mov.b32 %0,r3;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(t));
  return r;
}
IV_DEVICE Interval<double> point(double t) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .pred p<2>;.reg .b64 rd<4>;mov.b64 rd1,a_1_0;abs.f64 rd2,rd1;setp.gtu.f64 p1,rd2,0d7FEFFFFFFFFFFFFF;"
  "selp.b64 rd3,9221120237041090560,rd1,p1;mov.b64 %1,rd3;mov.b64 %0,rd3;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(t));
  return r;
}

IV_DEVICE Interval<float> between(float lo, float hi) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .pred p<6>;.reg .b32 r<5>;mov.b32 r1,a_1_0;mov.b32 r2,a_3_0;setp.gtu.f32 p1,r1,r2;"
  "setp.equ.f32 p2,r1,0f7F800000;setp.equ.f32 p3,r2,0fFF800000;or.pred p4,p2,p3;or.pred p5,p4,p1;selp.b32 r3,2143289344,r2,p5;selp.b32 r4,2143289344,r1,p5;"
  "mov.b32 %1,r3;mov.b32 %0,r4;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(lo), "f"(hi));
  return r;
}
IV_DEVICE Interval<double> between(double lo, double hi) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .pred p<6>;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_3_0;setp.gtu.f64 p1,rd1,rd2;"
  "setp.equ.f64 p2,rd1,0d7FF0000000000000;setp.equ.f64 p3,rd2,0dFFF0000000000000;or.pred p4,p2,p3;or.pred p5,p4,p1;selp.b64 rd3,9221120237041090560,rd2,p5;"
  "selp.b64 rd4,9221120237041090560,rd1,p5;mov.b64 %1,rd3;mov.b64 %0,rd4;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(lo), "d"(hi));
  return r;
}

IV_DEVICE Interval<double> from_signed(long long k) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b32 r<3>;.reg .b64 rd<7>;mov.b64 rd1,a_1_0;{ .reg .b32 tmp; mov.b64 {tmp,r1},rd1; }cvt.u32.u64 r2,rd1;"
  "cvt.rn.f64.s32 rd2,r1;mul.rn.f64 rd3,rd2,0d41F0000000000000;cvt.rn.f64.u32 rd4,r2;add.rm.f64 rd5,rd3,rd4;add.rp.f64 rd6,rd3,rd4;mov.b64 %1,rd6;mov.b64 %0,rd5;}"
  : "=d"(r.lo), "=d"(r.hi) : "l"(k));
  return r;
}

IV_DEVICE Interval<double> from_unsigned(unsigned long long k) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b32 r<2>;.reg .b64 rd<8>;mov.b64 rd1,a_1_0;shr.u64 rd2,rd1,32;cvt.u32.u64 r1,rd1;cvt.rn.f64.u64 rd3,rd2;"
  "mul.rn.f64 rd4,rd3,0d41F0000000000000;cvt.rn.f64.u32 rd5,r1;add.rm.f64 rd6,rd4,rd5;add.rp.f64 rd7,rd4,rd5;mov.b64 %1,rd7;mov.b64 %0,rd6;}"
  : "=d"(r.lo), "=d"(r.hi) : "l"(k));
  return r;
}

IV_DEVICE Interval<float> narrow(Interval<double> x) {
  Interval<float> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<13>;.reg .b32 r<7>;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;"
  "cvt.rn.f32.f64 r1,rd1;cvt.rn.f32.f64 r6,rd2;cvt.f64.f32 rd3,r1;setp.geu.f64 p1,rd1,rd3;mov.b32 r4,r1;@p1 bra B6;setp.nan.f32 p2,r1,r1;"
  "setp.eq.b32 p3,r1,-8388608;or.pred p4,p2,p3;mov.b32 r4,r1;@p4 bra B6;and.b32 r2,r1,2147483647;setp.eq.b32 p5,r2,0;mov.b32 r4,-2147483647;@p5 bra B6;"
  "setp.eq.b32 p6,r1,r2;@p6 bra B5;bra.uni B4;B5:add.s32 r4,r1,-1;bra.uni B6;B4:add.s32 r4,r1,1;B6:cvt.f64.f32 rd4,r6;setp.leu.f64 p7,rd2,rd4;@p7 bra B12;"
  "setp.nan.f32 p8,r6,r6;setp.eq.b32 p9,r6,2139095040;or.pred p10,p8,p9;@p10 bra B12;and.b32 r3,r6,2147483647;setp.eq.b32 p11,r3,0;mov.b32 r5,1;@p11 bra B11;"
  "setp.eq.b32 p12,r6,r3;@p12 bra B13;bra.uni B10;B13:add.s32 r5,r6,1;bra.uni B11;B10:add.s32 r5,r6,-1;B11:mov.b32 r6,r5;B12:mov.b32 %1,r6;mov.b32 %0,r4;}"
  : "=f"(r.lo), "=f"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<double> widen(Interval<float> x) {
  Interval<double> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<3>;.reg .b64 rd<3>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;cvt.f64.f32 rd1,r1;"
  "cvt.f64.f32 rd2,r2;mov.b64 %1,rd2;mov.b64 %0,rd1;}"
  : "=d"(r.lo), "=d"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}

IV_DEVICE Interval<float> mul_by_number(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<19>;"
  ".reg .b32 r<29>;mov.b32 r5,a_1_0;mov.b32 r6,a_2_0;mov.b32 r7,a_3_0;mov.b32 r8,a_4_0;setp.gt.f32 p1,r7,0f00000000;setp.ne.f32 p2,r8,0f7F800000;and.pred p3,p1,p2;"
  "@p3 bra B6;setp.geu.f32 p6,r8,0f00000000;setp.equ.f32 p7,r7,0fFF800000;or.pred p8,p7,p6;@p8 bra B2;bra.uni B4;B2:setp.ge.f32 p11,r5,0f00000000;"
  "selp.f32 r17,r7,r8,p11;selp.f32 r18,r8,r7,p11;mul.rm.f32 r1,r5,r17;mul.rp.f32 r2,r5,r18;setp.le.f32 p12,r6,0f00000000;selp.f32 r19,r8,r7,p12;"
  "selp.f32 r20,r7,r8,p12;mul.rm.f32 r3,r6,r19;mul.rp.f32 r4,r6,r20;min.f32 r27,r1,r3;max.f32 r28,r2,r4;setp.num.f32 p13,r27,r28;@p13 bra B5;"
  "setp.nan.f32 p14,r5,r7;setp.num.f32 p15,r1,r1;selp.f32 r21,r1,0f00000000,p15;setp.num.f32 p16,r2,r2;selp.f32 r22,r2,0f00000000,p16;setp.num.f32 p17,r3,r3;"
  "selp.f32 r23,r3,0f00000000,p17;setp.num.f32 p18,r4,r4;selp.f32 r24,r4,0f00000000,p18;min.f32 r25,r21,r23;max.f32 r26,r22,r24;selp.f32 r27,0f7FC00000,r25,p14;"
  "selp.f32 r28,0f7FC00000,r26,p14;bra.uni B5;B6:setp.ge.f32 p4,r5,0f00000000;selp.f32 r9,r7,r8,p4;setp.gt.f32 p5,r6,0f00000000;selp.f32 r10,r8,r7,p5;"
  "mul.rm.f32 r27,r5,r9;mul.rp.f32 r28,r6,r10;bra.uni B5;B4:neg.f32 r11,r6;neg.f32 r12,r5;neg.f32 r13,r8;neg.f32 r14,r7;setp.le.f32 p9,r6,0f00000000;"
  "selp.f32 r15,r13,r14,p9;setp.lt.f32 p10,r5,0f00000000;selp.f32 r16,r14,r13,p10;mul.rm.f32 r27,r11,r15;mul.rp.f32 r28,r12,r16;B5:mov.b32 %1,r28;mov.b32 %0,r27;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> mul_by_number(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<23>;"
  ".reg .b64 rd<29>;mov.b64 rd5,a_1_0;mov.b64 rd6,a_2_0;mov.b64 rd7,a_3_0;mov.b64 rd8,a_4_0;setp.gt.f64 p1,rd7,0d0000000000000000;"
  "setp.ne.f64 p2,rd8,0d7FF0000000000000;and.pred p3,p1,p2;@p3 bra B6;setp.geu.f64 p6,rd8,0d0000000000000000;setp.equ.f64 p7,rd7,0dFFF0000000000000;"
  "or.pred p8,p7,p6;@p8 bra B2;bra.uni B4;B2:setp.ge.f64 p11,rd5,0d0000000000000000;selp.f64 rd17,rd7,rd8,p11;selp.f64 rd18,rd8,rd7,p11;mul.rm.f64 rd1,rd5,rd17;"
  "mul.rp.f64 rd2,rd5,rd18;setp.le.f64 p12,rd6,0d0000000000000000;selp.f64 rd19,rd8,rd7,p12;selp.f64 rd20,rd7,rd8,p12;mul.rm.f64 rd3,rd6,rd19;"
  "mul.rp.f64 rd4,rd6,rd20;setp.lt.f64 p13,rd3,rd1;selp.f64 rd27,rd3,rd1,p13;setp.lt.f64 p14,rd2,rd4;selp.f64 rd28,rd4,rd2,p14;setp.num.f64 p15,rd27,rd28;"
  "@p15 bra B5;setp.nan.f64 p16,rd5,rd7;setp.num.f64 p17,rd1,rd1;selp.f64 rd21,rd1,0d0000000000000000,p17;setp.num.f64 p18,rd2,rd2;"
  "selp.f64 rd22,rd2,0d0000000000000000,p18;setp.num.f64 p19,rd3,rd3;selp.f64 rd23,rd3,0d0000000000000000,p19;setp.num.f64 p20,rd4,rd4;"
  "selp.f64 rd24,rd4,0d0000000000000000,p20;setp.lt.f64 p21,rd23,rd21;selp.f64 rd25,rd23,rd21,p21;setp.lt.f64 p22,rd22,rd24;selp.f64 rd26,rd24,rd22,p22;"
  "selp.f64 rd27,0d7FF8000000000000,rd25,p16;selp.f64 rd28,0d7FF8000000000000,rd26,p16;bra.uni B5;B6:setp.ge.f64 p4,rd5,0d0000000000000000;selp.f64 rd9,rd7,rd8,p4;"
  "setp.gt.f64 p5,rd6,0d0000000000000000;selp.f64 rd10,rd8,rd7,p5;mul.rm.f64 rd27,rd5,rd9;mul.rp.f64 rd28,rd6,rd10;bra.uni B5;B4:neg.f64 rd11,rd6;neg.f64 rd12,rd5;"
  "neg.f64 rd13,rd8;neg.f64 rd14,rd7;setp.le.f64 p9,rd6,0d0000000000000000;selp.f64 rd15,rd13,rd14,p9;setp.lt.f64 p10,rd5,0d0000000000000000;"
  "selp.f64 rd16,rd14,rd13,p10;mul.rm.f64 rd27,rd11,rd15;mul.rp.f64 rd28,rd12,rd16;B5:mov.b64 %1,rd28;mov.b64 %0,rd27;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

IV_DEVICE Interval<float> div_by_number(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<58>;"
  ".reg .b32 r<82>;mov.b32 r6,a_1_0;mov.b32 r7,a_2_0;mov.b32 r8,a_3_0;mov.b32 r9,a_4_0;setp.gt.f32 p1,r8,0f00000000;setp.ne.f32 p2,r9,0f7F800000;and.pred p3,p1,p2;"
  "@p3 bra B6;setp.geu.f32 p17,r9,0f00000000;setp.equ.f32 p18,r8,0fFF800000;or.pred p19,p18,p17;@p19 bra B2;bra.uni B8;B2:neg.f32 r56,r9;neg.f32 r57,r8;"
  "setp.le.f32 p33,r9,0f00000000;selp.f32 r1,r56,r8,p33;selp.f32 r58,r57,r9,p33;neg.f32 r59,r7;neg.f32 r60,r6;selp.f32 r2,r59,r6,p33;selp.f32 r3,r60,r7,p33;"
  "abs.f32 r61,r1;setp.ge.f32 p34,r2,0f00000000;selp.f32 r53,r58,r61,p34;setp.gt.f32 p35,r3,0f00000000;selp.f32 r55,r61,r58,p35;rcp.approx.ftz.f32 r52,r53;"
  "neg.f32 r62,r53;fma.rn.f32 r63,r62,r52,0f3F800000;mul.rn.f32 r64,r2,r52;fma.rn.f32 r65,r62,r64,r2;fma.rn.f32 r66,r65,r52,r64;fma.rn.f32 r67,r62,r66,r2;"
  "fma.rm.f32 r80,r67,r52,r66;abs.f32 r68,r2;setp.ge.f32 p36,r68,0f0E000000;setp.num.f32 p37,r80,r80;and.pred p38,p36,p37;abs.f32 r69,r63;"
  "setp.lt.f32 p39,r69,0f36800000;and.pred p40,p39,p38;rcp.approx.ftz.f32 r54,r55;neg.f32 r70,r55;fma.rn.f32 r71,r70,r54,0f3F800000;mul.rn.f32 r72,r3,r54;"
  "fma.rn.f32 r73,r70,r72,r3;fma.rn.f32 r74,r73,r54,r72;fma.rn.f32 r75,r70,r74,r3;fma.rp.f32 r81,r75,r54,r74;abs.f32 r76,r3;setp.ge.f32 p41,r76,0f0E000000;"
  "setp.num.f32 p42,r81,r81;and.pred p43,p41,p42;abs.f32 r77,r71;setp.lt.f32 p44,r77,0f36800000;and.pred p45,p44,p43;and.pred p46,p40,p45;@p46 bra B4;bra.uni B3;"
  "B4:setp.gtu.f32 p47,r1,0f00000000;@p47 bra B10;setp.lt.f32 p48,r8,0f00000000;setp.gt.f32 p49,r9,0f00000000;and.pred p50,p48,p49;setp.lt.f32 p51,r6,0f00000000;"
  "setp.gt.f32 p52,r7,0f00000000;or.pred p53,p51,p52;and.pred p54,p53,p50;selp.f32 r78,0fFF800000,r80,p54;selp.f32 r79,0f7F800000,r81,p54;"
  "setp.eq.f32 p55,r8,0f00000000;setp.eq.f32 p56,r9,0f00000000;and.pred p57,p55,p56;selp.f32 r80,0f7FC00000,r78,p57;selp.f32 r81,0f7FC00000,r79,p57;bra.uni B10;B6:"
  "setp.ge.f32 p4,r6,0f00000000;selp.f32 r11,r9,r8,p4;setp.gt.f32 p5,r7,0f00000000;selp.f32 r13,r8,r9,p5;rcp.approx.ftz.f32 r10,r11;neg.f32 r14,r11;"
  "fma.rn.f32 r15,r14,r10,0f3F800000;mul.rn.f32 r16,r10,r6;fma.rn.f32 r17,r14,r16,r6;fma.rn.f32 r18,r17,r10,r16;fma.rn.f32 r19,r14,r18,r6;"
  "fma.rm.f32 r80,r19,r10,r18;abs.f32 r20,r6;setp.ge.f32 p6,r20,0f0E000000;setp.num.f32 p7,r80,r80;and.pred p8,p6,p7;abs.f32 r21,r15;setp.lt.f32 p9,r21,0f36800000;"
  "and.pred p10,p9,p8;rcp.approx.ftz.f32 r12,r13;neg.f32 r22,r13;fma.rn.f32 r23,r22,r12,0f3F800000;mul.rn.f32 r24,r12,r7;fma.rn.f32 r25,r22,r24,r7;"
  "fma.rn.f32 r26,r25,r12,r24;fma.rn.f32 r27,r22,r26,r7;fma.rp.f32 r81,r27,r12,r26;abs.f32 r28,r7;setp.ge.f32 p11,r28,0f0E000000;setp.num.f32 p12,r81,r81;"
  "and.pred p13,p11,p12;abs.f32 r29,r23;setp.lt.f32 p14,r29,0f36800000;and.pred p15,p14,p13;and.pred p16,p10,p15;@p16 bra B10;div.rm.f32 r80,r6,r11;"
  "div.rp.f32 r81,r7,r13;bra.uni B10;B8:neg.f32 r4,r7;neg.f32 r5,r6;neg.f32 r34,r9;neg.f32 r35,r8;setp.le.f32 p20,r7,0f00000000;selp.f32 r31,r35,r34,p20;"
  "setp.lt.f32 p21,r6,0f00000000;selp.f32 r33,r34,r35,p21;rcp.approx.ftz.f32 r30,r31;neg.f32 r36,r31;fma.rn.f32 r37,r36,r30,0f3F800000;mul.rn.f32 r38,r30,r4;"
  "fma.rn.f32 r39,r36,r38,r4;fma.rn.f32 r40,r39,r30,r38;fma.rn.f32 r41,r36,r40,r4;fma.rm.f32 r80,r41,r30,r40;abs.f32 r42,r7;setp.ge.f32 p22,r42,0f0E000000;"
  "setp.num.f32 p23,r80,r80;and.pred p24,p22,p23;abs.f32 r43,r37;setp.lt.f32 p25,r43,0f36800000;and.pred p26,p25,p24;rcp.approx.ftz.f32 r32,r33;neg.f32 r44,r33;"
  "fma.rn.f32 r45,r44,r32,0f3F800000;mul.rn.f32 r46,r32,r5;fma.rn.f32 r47,r44,r46,r5;fma.rn.f32 r48,r47,r32,r46;fma.rn.f32 r49,r44,r48,r5;"
  "fma.rp.f32 r81,r49,r32,r48;abs.f32 r50,r6;setp.ge.f32 p27,r50,0f0E000000;setp.num.f32 p28,r81,r81;and.pred p29,p27,p28;abs.f32 r51,r45;"
  "setp.lt.f32 p30,r51,0f36800000;and.pred p31,p30,p29;and.pred p32,p26,p31;@p32 bra B10;bra.uni B9;B10:mov.b32 %1,r81;mov.b32 %0,r80;bra Bend;B3:"
  "div.rm.f32 r80,r2,r53;div.rp.f32 r81,r3,r55;bra.uni B4;B9:div.rm.f32 r80,r4,r31;div.rp.f32 r81,r5,r33;bra.uni B10;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> div_by_number(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<58>;"
  ".reg .b64 rd<88>;mov.b64 rd6,a_1_0;mov.b64 rd7,a_2_0;mov.b64 rd8,a_3_0;mov.b64 rd9,a_4_0;setp.gt.f64 p1,rd8,0d0000000000000000;"
  "setp.ne.f64 p2,rd9,0d7FF0000000000000;and.pred p3,p1,p2;@p3 bra B6;setp.geu.f64 p17,rd9,0d0000000000000000;setp.equ.f64 p18,rd8,0dFFF0000000000000;"
  "or.pred p19,p18,p17;@p19 bra B2;bra.uni B8;B2:neg.f64 rd60,rd9;neg.f64 rd61,rd8;setp.le.f64 p33,rd9,0d0000000000000000;selp.f64 rd1,rd60,rd8,p33;"
  "selp.f64 rd62,rd61,rd9,p33;neg.f64 rd63,rd7;neg.f64 rd64,rd6;selp.f64 rd2,rd63,rd6,p33;selp.f64 rd3,rd64,rd7,p33;abs.f64 rd65,rd1;"
  "setp.ge.f64 p34,rd2,0d0000000000000000;selp.f64 rd57,rd62,rd65,p34;setp.gt.f64 p35,rd3,0d0000000000000000;selp.f64 rd59,rd65,rd62,p35;"
  "rcp.approx.ftz.f64 rd56,rd57;neg.f64 rd66,rd57;fma.rn.f64 rd67,rd66,rd56,0d3FF0000000000000;fma.rn.f64 rd68,rd56,rd67,rd56;mul.rn.f64 rd69,rd2,rd68;"
  "fma.rn.f64 rd70,rd66,rd69,rd2;fma.rn.f64 rd71,rd70,rd68,rd69;fma.rn.f64 rd72,rd66,rd71,rd2;fma.rm.f64 rd86,rd72,rd68,rd71;abs.f64 rd73,rd2;"
  "setp.ge.f64 p36,rd73,0d0390000000000000;setp.num.f64 p37,rd86,rd86;and.pred p38,p36,p37;abs.f64 rd74,rd67;setp.lt.f64 p39,rd74,0d3ED0000000000000;"
  "and.pred p40,p39,p38;rcp.approx.ftz.f64 rd58,rd59;neg.f64 rd75,rd59;fma.rn.f64 rd76,rd75,rd58,0d3FF0000000000000;fma.rn.f64 rd77,rd58,rd76,rd58;"
  "mul.rn.f64 rd78,rd3,rd77;fma.rn.f64 rd79,rd75,rd78,rd3;fma.rn.f64 rd80,rd79,rd77,rd78;fma.rn.f64 rd81,rd75,rd80,rd3;fma.rp.f64 rd87,rd81,rd77,rd80;"
  "abs.f64 rd82,rd3;setp.ge.f64 p41,rd82,0d0390000000000000;setp.num.f64 p42,rd87,rd87;and.pred p43,p41,p42;abs.f64 rd83,rd76;"
  "setp.lt.f64 p44,rd83,0d3ED0000000000000;and.pred p45,p44,p43;and.pred p46,p40,p45;@p46 bra B4;bra.uni B3;B4:setp.gtu.f64 p47,rd1,0d0000000000000000;"
  "@p47 bra B10;setp.lt.f64 p48,rd8,0d0000000000000000;setp.gt.f64 p49,rd9,0d0000000000000000;and.pred p50,p48,p49;setp.lt.f64 p51,rd6,0d0000000000000000;"
  "setp.gt.f64 p52,rd7,0d0000000000000000;or.pred p53,p51,p52;and.pred p54,p53,p50;selp.f64 rd84,0dFFF0000000000000,rd86,p54;"
  "selp.f64 rd85,0d7FF0000000000000,rd87,p54;setp.eq.f64 p55,rd8,0d0000000000000000;setp.eq.f64 p56,rd9,0d0000000000000000;and.pred p57,p55,p56;"
  "selp.f64 rd86,0d7FF8000000000000,rd84,p57;selp.f64 rd87,0d7FF8000000000000,rd85,p57;bra.uni B10;B6:setp.ge.f64 p4,rd6,0d0000000000000000;"
  "selp.f64 rd11,rd9,rd8,p4;setp.gt.f64 p5,rd7,0d0000000000000000;selp.f64 rd13,rd8,rd9,p5;rcp.approx.ftz.f64 rd10,rd11;neg.f64 rd14,rd11;"
  "fma.rn.f64 rd15,rd14,rd10,0d3FF0000000000000;fma.rn.f64 rd16,rd10,rd15,rd10;mul.rn.f64 rd17,rd16,rd6;fma.rn.f64 rd18,rd14,rd17,rd6;"
  "fma.rn.f64 rd19,rd18,rd16,rd17;fma.rn.f64 rd20,rd14,rd19,rd6;fma.rm.f64 rd86,rd20,rd16,rd19;abs.f64 rd21,rd6;setp.ge.f64 p6,rd21,0d0390000000000000;"
  "setp.num.f64 p7,rd86,rd86;and.pred p8,p6,p7;abs.f64 rd22,rd15;setp.lt.f64 p9,rd22,0d3ED0000000000000;and.pred p10,p9,p8;rcp.approx.ftz.f64 rd12,rd13;"
  "neg.f64 rd23,rd13;fma.rn.f64 rd24,rd23,rd12,0d3FF0000000000000;fma.rn.f64 rd25,rd12,rd24,rd12;mul.rn.f64 rd26,rd25,rd7;fma.rn.f64 rd27,rd23,rd26,rd7;"
  "fma.rn.f64 rd28,rd27,rd25,rd26;fma.rn.f64 rd29,rd23,rd28,rd7;fma.rp.f64 rd87,rd29,rd25,rd28;abs.f64 rd30,rd7;setp.ge.f64 p11,rd30,0d0390000000000000;"
  "setp.num.f64 p12,rd87,rd87;and.pred p13,p11,p12;abs.f64 rd31,rd24;setp.lt.f64 p14,rd31,0d3ED0000000000000;and.pred p15,p14,p13;and.pred p16,p10,p15;"
  "@p16 bra B10;div.rm.f64 rd86,rd6,rd11;div.rp.f64 rd87,rd7,rd13;bra.uni B10;B8:neg.f64 rd4,rd7;neg.f64 rd5,rd6;neg.f64 rd36,rd9;neg.f64 rd37,rd8;"
  "setp.le.f64 p20,rd7,0d0000000000000000;selp.f64 rd33,rd37,rd36,p20;setp.lt.f64 p21,rd6,0d0000000000000000;selp.f64 rd35,rd36,rd37,p21;"
  "rcp.approx.ftz.f64 rd32,rd33;neg.f64 rd38,rd33;fma.rn.f64 rd39,rd38,rd32,0d3FF0000000000000;fma.rn.f64 rd40,rd32,rd39,rd32;mul.rn.f64 rd41,rd40,rd4;"
  "fma.rn.f64 rd42,rd38,rd41,rd4;fma.rn.f64 rd43,rd42,rd40,rd41;fma.rn.f64 rd44,rd38,rd43,rd4;fma.rm.f64 rd86,rd44,rd40,rd43;abs.f64 rd45,rd7;"
  "setp.ge.f64 p22,rd45,0d0390000000000000;setp.num.f64 p23,rd86,rd86;and.pred p24,p22,p23;abs.f64 rd46,rd39;setp.lt.f64 p25,rd46,0d3ED0000000000000;"
  "and.pred p26,p25,p24;rcp.approx.ftz.f64 rd34,rd35;neg.f64 rd47,rd35;fma.rn.f64 rd48,rd47,rd34,0d3FF0000000000000;fma.rn.f64 rd49,rd34,rd48,rd34;"
  "mul.rn.f64 rd50,rd49,rd5;fma.rn.f64 rd51,rd47,rd50,rd5;fma.rn.f64 rd52,rd51,rd49,rd50;fma.rn.f64 rd53,rd47,rd52,rd5;fma.rp.f64 rd87,rd53,rd49,rd52;"
  "abs.f64 rd54,rd6;setp.ge.f64 p27,rd54,0d0390000000000000;setp.num.f64 p28,rd87,rd87;and.pred p29,p27,p28;abs.f64 rd55,rd48;"
  "setp.lt.f64 p30,rd55,0d3ED0000000000000;and.pred p31,p30,p29;and.pred p32,p26,p31;@p32 bra B10;bra.uni B9;B10:mov.b64 %1,rd87;mov.b64 %0,rd86;bra Bend;B3:"
  "div.rm.f64 rd86,rd2,rd57;div.rp.f64 rd87,rd3,rd59;bra.uni B4;B9:div.rm.f64 rd86,rd4,rd33;div.rp.f64 rd87,rd5,rd35;bra.uni B10;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

IV_DEVICE Interval<float> pown_minus_3(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<15>;.reg .b32 r<42>;mov.b32 r5,a_1_0;mov.b32 r6,a_2_0;abs.f32 r9,r5;"
  "setp.gt.f32 p1,r9,0f3F800000;selp.f32 r10,0f3B000000,0f44000000,p1;abs.f32 r11,r6;setp.gt.f32 p2,r11,0f3F800000;selp.f32 r12,0f3B000000,0f44000000,p2;"
  "mul.rn.f32 r13,r10,r5;mul.rn.f32 r14,r12,r6;abs.f32 r15,r13;abs.f32 r16,r14;mul.rm.f32 r17,r13,r15;mul.rm.f32 r1,r17,r15;mul.rp.f32 r18,r14,r16;"
  "mul.rp.f32 r19,r18,r16;selp.f32 r2,0f32000000,0f4D000000,p1;selp.f32 r3,0f32000000,0f4D000000,p2;setp.lt.f32 p3,r5,0f00000000;"
  "selp.f32 r4,0fBF800000,0f3F800000,p3;copysign.f32 r8,r4,r19;rcp.approx.ftz.f32 r7,r8;neg.f32 r20,r8;fma.rn.f32 r21,r20,r7,0f3F800000;mul.rn.f32 r22,r3,r7;"
  "fma.rn.f32 r23,r20,r22,r3;fma.rn.f32 r24,r23,r7,r22;fma.rn.f32 r25,r20,r24,r3;fma.rm.f32 r40,r25,r7,r24;setp.num.f32 p4,r40,r40;abs.f32 r26,r21;"
  "setp.lt.f32 p5,r26,0f36800000;and.pred p6,p5,p4;@p6 bra B2;bra.uni B1;B2:copysign.f32 r28,r4,r1;rcp.approx.ftz.f32 r27,r28;neg.f32 r29,r28;"
  "fma.rn.f32 r30,r29,r27,0f3F800000;mul.rn.f32 r31,r2,r27;fma.rn.f32 r32,r29,r31,r2;fma.rn.f32 r33,r32,r27,r31;fma.rn.f32 r34,r29,r33,r2;"
  "fma.rp.f32 r41,r34,r27,r33;setp.num.f32 p7,r41,r41;abs.f32 r35,r30;setp.lt.f32 p8,r35,0f36800000;and.pred p9,p8,p7;@p9 bra B4;bra.uni B3;B4:"
  "setp.gt.f32 p10,r6,0f00000000;and.pred p11,p3,p10;setp.eq.f32 p12,r5,0f00000000;setp.eq.f32 p13,r6,0f00000000;and.pred p14,p12,p13;"
  "selp.b32 r36,-8388608,r40,p11;selp.b32 r37,2143289344,r36,p14;selp.b32 r38,2139095040,r41,p11;selp.b32 r39,2143289344,r38,p14;mov.b32 %1,r39;mov.b32 %0,r37;"
  "bra Bend;B1:div.rm.f32 r40,r3,r8;bra.uni B2;B3:div.rp.f32 r41,r2,r28;bra.uni B4;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_minus_3(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<15>;.reg .b64 rd<44>;mov.b64 rd5,a_1_0;mov.b64 rd6,a_2_0;abs.f64 rd9,rd5;"
  "setp.gt.f64 p1,rd9,0d3FF0000000000000;selp.f64 rd10,0d3EC0000000000000,0d4120000000000000,p1;abs.f64 rd11,rd6;setp.gt.f64 p2,rd11,0d3FF0000000000000;"
  "selp.f64 rd12,0d3EC0000000000000,0d4120000000000000,p2;mul.rn.f64 rd13,rd10,rd5;mul.rn.f64 rd14,rd12,rd6;abs.f64 rd15,rd13;abs.f64 rd16,rd14;"
  "mul.rm.f64 rd17,rd13,rd15;mul.rm.f64 rd1,rd17,rd15;mul.rp.f64 rd18,rd14,rd16;mul.rp.f64 rd19,rd18,rd16;selp.f64 rd2,0d3C60000000000000,0d4380000000000000,p1;"
  "selp.f64 rd3,0d3C60000000000000,0d4380000000000000,p2;setp.lt.f64 p3,rd5,0d0000000000000000;selp.f64 rd4,0dBFF0000000000000,0d3FF0000000000000,p3;"
  "copysign.f64 rd8,rd4,rd19;rcp.approx.ftz.f64 rd7,rd8;neg.f64 rd20,rd8;fma.rn.f64 rd21,rd20,rd7,0d3FF0000000000000;fma.rn.f64 rd22,rd7,rd21,rd7;"
  "mul.rn.f64 rd23,rd3,rd22;fma.rn.f64 rd24,rd20,rd23,rd3;fma.rn.f64 rd25,rd24,rd22,rd23;fma.rn.f64 rd26,rd20,rd25,rd3;fma.rm.f64 rd42,rd26,rd22,rd25;"
  "setp.num.f64 p4,rd42,rd42;abs.f64 rd27,rd21;setp.lt.f64 p5,rd27,0d3ED0000000000000;and.pred p6,p5,p4;@p6 bra B2;bra.uni B1;B2:copysign.f64 rd29,rd4,rd1;"
  "rcp.approx.ftz.f64 rd28,rd29;neg.f64 rd30,rd29;fma.rn.f64 rd31,rd30,rd28,0d3FF0000000000000;fma.rn.f64 rd32,rd28,rd31,rd28;mul.rn.f64 rd33,rd2,rd32;"
  "fma.rn.f64 rd34,rd30,rd33,rd2;fma.rn.f64 rd35,rd34,rd32,rd33;fma.rn.f64 rd36,rd30,rd35,rd2;fma.rp.f64 rd43,rd36,rd32,rd35;setp.num.f64 p7,rd43,rd43;"
  "abs.f64 rd37,rd31;setp.lt.f64 p8,rd37,0d3ED0000000000000;and.pred p9,p8,p7;@p9 bra B4;bra.uni B3;B4:setp.gt.f64 p10,rd6,0d0000000000000000;and.pred p11,p3,p10;"
  "setp.eq.f64 p12,rd5,0d0000000000000000;setp.eq.f64 p13,rd6,0d0000000000000000;and.pred p14,p12,p13;selp.b64 rd38,-4503599627370496,rd42,p11;"
  "selp.b64 rd39,9221120237041090560,rd38,p14;selp.b64 rd40,9218868437227405312,rd43,p11;selp.b64 rd41,9221120237041090560,rd40,p14;mov.b64 %1,rd41;"
  "mov.b64 %0,rd39;bra Bend;B1:div.rm.f64 rd42,rd3,rd8;bra.uni B2;B3:div.rp.f64 rd43,rd2,rd29;bra.uni B4;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_minus_2(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<13>;.reg .b32 r<42>;mov.b32 r6,a_1_0;mov.b32 r7,a_2_0;neg.f32 r10,r7;"
  "max.f32 r11,r6,r10;setp.lt.f32 p1,r11,0f00000000;selp.f32 r1,0f00000000,r11,p1;neg.f32 r12,r6;max.f32 r2,r7,r12;abs.f32 r13,r1;setp.gt.f32 p2,r13,0f3F800000;"
  "selp.f32 r14,0f39000000,0f46000000,p2;abs.f32 r15,r2;setp.gt.f32 p3,r15,0f3F800000;selp.f32 r16,0f39000000,0f46000000,p3;mul.rn.f32 r17,r1,r14;"
  "mul.rn.f32 r18,r2,r16;abs.f32 r19,r17;mul.rm.f32 r3,r17,r19;abs.f32 r20,r18;mul.rp.f32 r21,r18,r20;selp.f32 r4,0f32800000,0f4C800000,p2;"
  "selp.f32 r5,0f32800000,0f4C800000,p3;abs.f32 r9,r21;rcp.approx.ftz.f32 r8,r9;neg.f32 r22,r9;fma.rn.f32 r23,r22,r8,0f3F800000;mul.rn.f32 r24,r5,r8;"
  "fma.rn.f32 r25,r22,r24,r5;fma.rn.f32 r26,r25,r8,r24;fma.rn.f32 r27,r22,r26,r5;fma.rm.f32 r40,r27,r8,r26;setp.num.f32 p4,r40,r40;abs.f32 r28,r23;"
  "setp.lt.f32 p5,r28,0f36800000;and.pred p6,p5,p4;@p6 bra B2;bra.uni B1;B2:abs.f32 r30,r3;rcp.approx.ftz.f32 r29,r30;neg.f32 r31,r30;"
  "fma.rn.f32 r32,r31,r29,0f3F800000;mul.rn.f32 r33,r4,r29;fma.rn.f32 r34,r31,r33,r4;fma.rn.f32 r35,r34,r29,r33;fma.rn.f32 r36,r31,r35,r4;"
  "fma.rp.f32 r41,r36,r29,r35;setp.num.f32 p7,r41,r41;abs.f32 r37,r32;setp.lt.f32 p8,r37,0f36800000;and.pred p9,p8,p7;@p9 bra B4;bra.uni B3;B4:"
  "setp.eq.f32 p10,r1,0f00000000;setp.eq.f32 p11,r2,0f00000000;and.pred p12,p11,p10;selp.b32 r38,2143289344,r40,p12;selp.b32 r39,2143289344,r41,p12;mov.b32 %1,r39;"
  "mov.b32 %0,r38;bra Bend;B1:div.rm.f32 r40,r5,r9;bra.uni B2;B3:div.rp.f32 r41,r4,r30;bra.uni B4;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_minus_2(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<15>;.reg .b64 rd<44>;mov.b64 rd6,a_1_0;mov.b64 rd7,a_2_0;neg.f64 rd10,rd7;"
  "setp.lt.f64 p1,rd6,rd10;selp.f64 rd11,rd10,rd6,p1;setp.lt.f64 p2,rd11,0d0000000000000000;selp.f64 rd1,0d0000000000000000,rd11,p2;neg.f64 rd12,rd6;"
  "setp.lt.f64 p3,rd7,rd12;selp.f64 rd2,rd12,rd7,p3;abs.f64 rd13,rd1;setp.gt.f64 p4,rd13,0d3FF0000000000000;selp.f64 rd14,0d3E30000000000000,0d41B0000000000000,p4;"
  "abs.f64 rd15,rd2;setp.gt.f64 p5,rd15,0d3FF0000000000000;selp.f64 rd16,0d3E30000000000000,0d41B0000000000000,p5;mul.rn.f64 rd17,rd1,rd14;"
  "mul.rn.f64 rd18,rd2,rd16;abs.f64 rd19,rd17;mul.rm.f64 rd3,rd17,rd19;abs.f64 rd20,rd18;mul.rp.f64 rd21,rd18,rd20;"
  "selp.f64 rd4,0d3C70000000000000,0d4370000000000000,p4;selp.f64 rd5,0d3C70000000000000,0d4370000000000000,p5;abs.f64 rd9,rd21;rcp.approx.ftz.f64 rd8,rd9;"
  "neg.f64 rd22,rd9;fma.rn.f64 rd23,rd22,rd8,0d3FF0000000000000;fma.rn.f64 rd24,rd8,rd23,rd8;mul.rn.f64 rd25,rd5,rd24;fma.rn.f64 rd26,rd22,rd25,rd5;"
  "fma.rn.f64 rd27,rd26,rd24,rd25;fma.rn.f64 rd28,rd22,rd27,rd5;fma.rm.f64 rd42,rd28,rd24,rd27;setp.num.f64 p6,rd42,rd42;abs.f64 rd29,rd23;"
  "setp.lt.f64 p7,rd29,0d3ED0000000000000;and.pred p8,p7,p6;@p8 bra B2;bra.uni B1;B2:abs.f64 rd31,rd3;rcp.approx.ftz.f64 rd30,rd31;neg.f64 rd32,rd31;"
  "fma.rn.f64 rd33,rd32,rd30,0d3FF0000000000000;fma.rn.f64 rd34,rd30,rd33,rd30;mul.rn.f64 rd35,rd4,rd34;fma.rn.f64 rd36,rd32,rd35,rd4;"
  "fma.rn.f64 rd37,rd36,rd34,rd35;fma.rn.f64 rd38,rd32,rd37,rd4;fma.rp.f64 rd43,rd38,rd34,rd37;setp.num.f64 p9,rd43,rd43;abs.f64 rd39,rd33;"
  "setp.lt.f64 p10,rd39,0d3ED0000000000000;and.pred p11,p10,p9;@p11 bra B4;bra.uni B3;B4:setp.eq.f64 p12,rd1,0d0000000000000000;"
  "setp.eq.f64 p13,rd2,0d0000000000000000;and.pred p14,p13,p12;selp.b64 rd40,9221120237041090560,rd42,p14;selp.b64 rd41,9221120237041090560,rd43,p14;"
  "mov.b64 %1,rd41;mov.b64 %0,rd40;bra Bend;B1:div.rm.f64 rd42,rd5,rd9;bra.uni B2;B3:div.rp.f64 rd43,rd4,rd31;bra.uni B4;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_minus_1(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<15>;.reg .b32 r<34>;mov.b32 r5,a_1_0;mov.b32 r6,a_2_0;abs.f32 r9,r5;"
  "setp.gt.f32 p1,r9,0f3F800000;selp.f32 r1,0f32800000,0f4C800000,p1;abs.f32 r10,r6;setp.gt.f32 p2,r10,0f3F800000;selp.f32 r2,0f32800000,0f4C800000,p2;"
  "mul.rn.f32 r3,r1,r5;mul.rn.f32 r11,r2,r6;setp.lt.f32 p3,r5,0f00000000;selp.f32 r4,0fBF800000,0f3F800000,p3;copysign.f32 r8,r4,r11;rcp.approx.ftz.f32 r7,r8;"
  "neg.f32 r12,r8;fma.rn.f32 r13,r12,r7,0f3F800000;mul.rn.f32 r14,r2,r7;fma.rn.f32 r15,r12,r14,r2;fma.rn.f32 r16,r15,r7,r14;fma.rn.f32 r17,r12,r16,r2;"
  "fma.rm.f32 r32,r17,r7,r16;setp.num.f32 p4,r32,r32;abs.f32 r18,r13;setp.lt.f32 p5,r18,0f36800000;and.pred p6,p5,p4;@p6 bra B2;bra.uni B1;B2:"
  "copysign.f32 r20,r4,r3;rcp.approx.ftz.f32 r19,r20;neg.f32 r21,r20;fma.rn.f32 r22,r21,r19,0f3F800000;mul.rn.f32 r23,r1,r19;fma.rn.f32 r24,r21,r23,r1;"
  "fma.rn.f32 r25,r24,r19,r23;fma.rn.f32 r26,r21,r25,r1;fma.rp.f32 r33,r26,r19,r25;setp.num.f32 p7,r33,r33;abs.f32 r27,r22;setp.lt.f32 p8,r27,0f36800000;"
  "and.pred p9,p8,p7;@p9 bra B4;bra.uni B3;B4:setp.gt.f32 p10,r6,0f00000000;and.pred p11,p3,p10;setp.eq.f32 p12,r5,0f00000000;setp.eq.f32 p13,r6,0f00000000;"
  "and.pred p14,p12,p13;selp.b32 r28,-8388608,r32,p11;selp.b32 r29,2143289344,r28,p14;selp.b32 r30,2139095040,r33,p11;selp.b32 r31,2143289344,r30,p14;"
  "mov.b32 %1,r31;mov.b32 %0,r29;bra Bend;B1:div.rm.f32 r32,r2,r8;bra.uni B2;B3:div.rp.f32 r33,r1,r20;bra.uni B4;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_minus_1(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<15>;.reg .b64 rd<36>;mov.b64 rd5,a_1_0;mov.b64 rd6,a_2_0;abs.f64 rd9,rd5;"
  "setp.gt.f64 p1,rd9,0d3FF0000000000000;selp.f64 rd1,0d3C80000000000000,0d4360000000000000,p1;abs.f64 rd10,rd6;setp.gt.f64 p2,rd10,0d3FF0000000000000;"
  "selp.f64 rd2,0d3C80000000000000,0d4360000000000000,p2;mul.rn.f64 rd3,rd1,rd5;mul.rn.f64 rd11,rd2,rd6;setp.lt.f64 p3,rd5,0d0000000000000000;"
  "selp.f64 rd4,0dBFF0000000000000,0d3FF0000000000000,p3;copysign.f64 rd8,rd4,rd11;rcp.approx.ftz.f64 rd7,rd8;neg.f64 rd12,rd8;"
  "fma.rn.f64 rd13,rd12,rd7,0d3FF0000000000000;fma.rn.f64 rd14,rd7,rd13,rd7;mul.rn.f64 rd15,rd2,rd14;fma.rn.f64 rd16,rd12,rd15,rd2;fma.rn.f64 rd17,rd16,rd14,rd15;"
  "fma.rn.f64 rd18,rd12,rd17,rd2;fma.rm.f64 rd34,rd18,rd14,rd17;setp.num.f64 p4,rd34,rd34;abs.f64 rd19,rd13;setp.lt.f64 p5,rd19,0d3ED0000000000000;"
  "and.pred p6,p5,p4;@p6 bra B2;bra.uni B1;B2:copysign.f64 rd21,rd4,rd3;rcp.approx.ftz.f64 rd20,rd21;neg.f64 rd22,rd21;"
  "fma.rn.f64 rd23,rd22,rd20,0d3FF0000000000000;fma.rn.f64 rd24,rd20,rd23,rd20;mul.rn.f64 rd25,rd1,rd24;fma.rn.f64 rd26,rd22,rd25,rd1;"
  "fma.rn.f64 rd27,rd26,rd24,rd25;fma.rn.f64 rd28,rd22,rd27,rd1;fma.rp.f64 rd35,rd28,rd24,rd27;setp.num.f64 p7,rd35,rd35;abs.f64 rd29,rd23;"
  "setp.lt.f64 p8,rd29,0d3ED0000000000000;and.pred p9,p8,p7;@p9 bra B4;bra.uni B3;B4:setp.gt.f64 p10,rd6,0d0000000000000000;and.pred p11,p3,p10;"
  "setp.eq.f64 p12,rd5,0d0000000000000000;setp.eq.f64 p13,rd6,0d0000000000000000;and.pred p14,p12,p13;selp.b64 rd30,-4503599627370496,rd34,p11;"
  "selp.b64 rd31,9221120237041090560,rd30,p14;selp.b64 rd32,9218868437227405312,rd35,p11;selp.b64 rd33,9221120237041090560,rd32,p14;mov.b64 %1,rd33;"
  "mov.b64 %0,rd31;bra Bend;B1:div.rm.f64 rd34,rd2,rd8;bra.uni B2;B3:div.rp.f64 rd35,rd1,rd21;bra.uni B4;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_2(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<12>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;abs.f32 r8,r5;mul.rm.f32 r9,r5,r8;abs.f32 r10,r7;"
  "mul.rp.f32 r11,r7,r10;mov.b32 %1,r11;mov.b32 %0,r9;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_2(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<12>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;abs.f64 rd8,rd5;mul.rm.f64 rd9,rd5,rd8;abs.f64 rd10,rd7;mul.rp.f64 rd11,rd7,rd10;mov.b64 %1,rd11;mov.b64 %0,rd9;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_3(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<9>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;abs.f32 r3,r2;abs.f32 r4,r1;"
  "mul.rp.f32 r5,r2,r3;mul.rp.f32 r6,r5,r3;mul.rm.f32 r7,r1,r4;mul.rm.f32 r8,r7,r4;mov.b32 %1,r6;mov.b32 %0,r8;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_3(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<9>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;abs.f64 rd3,rd2;abs.f64 rd4,rd1;"
  "mul.rp.f64 rd5,rd2,rd3;mul.rp.f64 rd6,rd5,rd3;mul.rm.f64 rd7,rd1,rd4;mul.rm.f64 rd8,rd7,rd4;mov.b64 %1,rd6;mov.b64 %0,rd8;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_4(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<16>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;abs.f32 r8,r5;abs.f32 r9,r7;mul.rm.f32 r10,r5,r8;"
  "mul.rp.f32 r11,r7,r9;abs.f32 r12,r10;abs.f32 r13,r11;mul.rm.f32 r14,r10,r12;mul.rp.f32 r15,r11,r13;mov.b32 %1,r15;mov.b32 %0,r14;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_4(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<16>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;abs.f64 rd8,rd5;abs.f64 rd9,rd7;mul.rm.f64 rd10,rd5,rd8;mul.rp.f64 rd11,rd7,rd9;abs.f64 rd12,rd10;"
  "abs.f64 rd13,rd11;mul.rm.f64 rd14,rd10,rd12;mul.rp.f64 rd15,rd11,rd13;mov.b64 %1,rd15;mov.b64 %0,rd14;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_5(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<13>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;abs.f32 r3,r2;abs.f32 r4,r1;"
  "mul.rm.f32 r5,r1,r4;mul.rp.f32 r6,r2,r3;abs.f32 r7,r5;abs.f32 r8,r6;mul.rm.f32 r9,r5,r7;mul.rp.f32 r10,r6,r8;mul.rp.f32 r11,r10,r3;mul.rm.f32 r12,r9,r4;"
  "mov.b32 %1,r11;mov.b32 %0,r12;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_5(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<13>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;abs.f64 rd3,rd2;abs.f64 rd4,rd1;"
  "mul.rm.f64 rd5,rd1,rd4;mul.rp.f64 rd6,rd2,rd3;abs.f64 rd7,rd5;abs.f64 rd8,rd6;mul.rm.f64 rd9,rd5,rd7;mul.rp.f64 rd10,rd6,rd8;mul.rp.f64 rd11,rd10,rd3;"
  "mul.rm.f64 rd12,rd9,rd4;mov.b64 %1,rd11;mov.b64 %0,rd12;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_6(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<18>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;abs.f32 r8,r7;abs.f32 r9,r5;mul.rm.f32 r10,r5,r9;"
  "mul.rp.f32 r11,r7,r8;mul.rp.f32 r12,r11,r8;mul.rm.f32 r13,r10,r9;abs.f32 r14,r13;abs.f32 r15,r12;mul.rm.f32 r16,r13,r14;mul.rp.f32 r17,r12,r15;mov.b32 %1,r17;"
  "mov.b32 %0,r16;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_6(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<18>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;abs.f64 rd8,rd7;abs.f64 rd9,rd5;mul.rm.f64 rd10,rd5,rd9;mul.rp.f64 rd11,rd7,rd8;mul.rp.f64 rd12,rd11,rd8;"
  "mul.rm.f64 rd13,rd10,rd9;abs.f64 rd14,rd13;abs.f64 rd15,rd12;mul.rm.f64 rd16,rd13,rd14;mul.rp.f64 rd17,rd12,rd15;mov.b64 %1,rd17;mov.b64 %0,rd16;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_7(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<15>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;abs.f32 r3,r2;abs.f32 r4,r1;"
  "mul.rm.f32 r5,r1,r4;mul.rp.f32 r6,r2,r3;mul.rp.f32 r7,r6,r3;mul.rm.f32 r8,r5,r4;abs.f32 r9,r8;abs.f32 r10,r7;mul.rm.f32 r11,r8,r9;mul.rp.f32 r12,r7,r10;"
  "mul.rp.f32 r13,r12,r3;mul.rm.f32 r14,r11,r4;mov.b32 %1,r13;mov.b32 %0,r14;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_7(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<15>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;abs.f64 rd3,rd2;abs.f64 rd4,rd1;"
  "mul.rm.f64 rd5,rd1,rd4;mul.rp.f64 rd6,rd2,rd3;mul.rp.f64 rd7,rd6,rd3;mul.rm.f64 rd8,rd5,rd4;abs.f64 rd9,rd8;abs.f64 rd10,rd7;mul.rm.f64 rd11,rd8,rd9;"
  "mul.rp.f64 rd12,rd7,rd10;mul.rp.f64 rd13,rd12,rd3;mul.rm.f64 rd14,rd11,rd4;mov.b64 %1,rd13;mov.b64 %0,rd14;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_8(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<20>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;abs.f32 r8,r5;abs.f32 r9,r7;mul.rm.f32 r10,r5,r8;"
  "mul.rp.f32 r11,r7,r9;abs.f32 r12,r10;abs.f32 r13,r11;mul.rm.f32 r14,r10,r12;mul.rp.f32 r15,r11,r13;abs.f32 r16,r14;abs.f32 r17,r15;mul.rm.f32 r18,r14,r16;"
  "mul.rp.f32 r19,r15,r17;mov.b32 %1,r19;mov.b32 %0,r18;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_8(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<20>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;abs.f64 rd8,rd5;abs.f64 rd9,rd7;mul.rm.f64 rd10,rd5,rd8;mul.rp.f64 rd11,rd7,rd9;abs.f64 rd12,rd10;"
  "abs.f64 rd13,rd11;mul.rm.f64 rd14,rd10,rd12;mul.rp.f64 rd15,rd11,rd13;abs.f64 rd16,rd14;abs.f64 rd17,rd15;mul.rm.f64 rd18,rd14,rd16;mul.rp.f64 rd19,rd15,rd17;"
  "mov.b64 %1,rd19;mov.b64 %0,rd18;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_9(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<17>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;abs.f32 r3,r2;abs.f32 r4,r1;"
  "mul.rm.f32 r5,r1,r4;mul.rp.f32 r6,r2,r3;abs.f32 r7,r5;abs.f32 r8,r6;mul.rm.f32 r9,r5,r7;mul.rp.f32 r10,r6,r8;abs.f32 r11,r9;abs.f32 r12,r10;"
  "mul.rm.f32 r13,r9,r11;mul.rp.f32 r14,r10,r12;mul.rp.f32 r15,r14,r3;mul.rm.f32 r16,r13,r4;mov.b32 %1,r15;mov.b32 %0,r16;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_9(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<17>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;abs.f64 rd3,rd2;abs.f64 rd4,rd1;"
  "mul.rm.f64 rd5,rd1,rd4;mul.rp.f64 rd6,rd2,rd3;abs.f64 rd7,rd5;abs.f64 rd8,rd6;mul.rm.f64 rd9,rd5,rd7;mul.rp.f64 rd10,rd6,rd8;abs.f64 rd11,rd9;abs.f64 rd12,rd10;"
  "mul.rm.f64 rd13,rd9,rd11;mul.rp.f64 rd14,rd10,rd12;mul.rp.f64 rd15,rd14,rd3;mul.rm.f64 rd16,rd13,rd4;mov.b64 %1,rd15;mov.b64 %0,rd16;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_10(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<22>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;abs.f32 r8,r7;abs.f32 r9,r5;mul.rm.f32 r10,r5,r9;"
  "mul.rp.f32 r11,r7,r8;abs.f32 r12,r10;abs.f32 r13,r11;mul.rm.f32 r14,r10,r12;mul.rp.f32 r15,r11,r13;mul.rp.f32 r16,r15,r8;mul.rm.f32 r17,r14,r9;abs.f32 r18,r17;"
  "abs.f32 r19,r16;mul.rm.f32 r20,r17,r18;mul.rp.f32 r21,r16,r19;mov.b32 %1,r21;mov.b32 %0,r20;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_10(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<22>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;abs.f64 rd8,rd7;abs.f64 rd9,rd5;mul.rm.f64 rd10,rd5,rd9;mul.rp.f64 rd11,rd7,rd8;abs.f64 rd12,rd10;"
  "abs.f64 rd13,rd11;mul.rm.f64 rd14,rd10,rd12;mul.rp.f64 rd15,rd11,rd13;mul.rp.f64 rd16,rd15,rd8;mul.rm.f64 rd17,rd14,rd9;abs.f64 rd18,rd17;abs.f64 rd19,rd16;"
  "mul.rm.f64 rd20,rd17,rd18;mul.rp.f64 rd21,rd16,rd19;mov.b64 %1,rd21;mov.b64 %0,rd20;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_11(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<19>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;abs.f32 r3,r2;abs.f32 r4,r1;"
  "mul.rm.f32 r5,r1,r4;mul.rp.f32 r6,r2,r3;abs.f32 r7,r5;abs.f32 r8,r6;mul.rm.f32 r9,r5,r7;mul.rp.f32 r10,r6,r8;mul.rp.f32 r11,r10,r3;mul.rm.f32 r12,r9,r4;"
  "abs.f32 r13,r12;abs.f32 r14,r11;mul.rm.f32 r15,r12,r13;mul.rp.f32 r16,r11,r14;mul.rp.f32 r17,r16,r3;mul.rm.f32 r18,r15,r4;mov.b32 %1,r17;mov.b32 %0,r18;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_11(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<19>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;abs.f64 rd3,rd2;abs.f64 rd4,rd1;"
  "mul.rm.f64 rd5,rd1,rd4;mul.rp.f64 rd6,rd2,rd3;abs.f64 rd7,rd5;abs.f64 rd8,rd6;mul.rm.f64 rd9,rd5,rd7;mul.rp.f64 rd10,rd6,rd8;mul.rp.f64 rd11,rd10,rd3;"
  "mul.rm.f64 rd12,rd9,rd4;abs.f64 rd13,rd12;abs.f64 rd14,rd11;mul.rm.f64 rd15,rd12,rd13;mul.rp.f64 rd16,rd11,rd14;mul.rp.f64 rd17,rd16,rd3;"
  "mul.rm.f64 rd18,rd15,rd4;mov.b64 %1,rd17;mov.b64 %0,rd18;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_12(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<22>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;abs.f32 r8,r7;abs.f32 r9,r5;mul.rm.f32 r10,r5,r9;"
  "mul.rp.f32 r11,r7,r8;mul.rp.f32 r12,r11,r8;mul.rm.f32 r13,r10,r9;abs.f32 r14,r13;abs.f32 r15,r12;mul.rm.f32 r16,r13,r14;mul.rp.f32 r17,r12,r15;abs.f32 r18,r16;"
  "abs.f32 r19,r17;mul.rm.f32 r20,r16,r18;mul.rp.f32 r21,r17,r19;mov.b32 %1,r21;mov.b32 %0,r20;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_12(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<22>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;abs.f64 rd8,rd7;abs.f64 rd9,rd5;mul.rm.f64 rd10,rd5,rd9;mul.rp.f64 rd11,rd7,rd8;mul.rp.f64 rd12,rd11,rd8;"
  "mul.rm.f64 rd13,rd10,rd9;abs.f64 rd14,rd13;abs.f64 rd15,rd12;mul.rm.f64 rd16,rd13,rd14;mul.rp.f64 rd17,rd12,rd15;abs.f64 rd18,rd16;abs.f64 rd19,rd17;"
  "mul.rm.f64 rd20,rd16,rd18;mul.rp.f64 rd21,rd17,rd19;mov.b64 %1,rd21;mov.b64 %0,rd20;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_13(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<19>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;abs.f32 r3,r2;abs.f32 r4,r1;"
  "mul.rm.f32 r5,r1,r4;mul.rp.f32 r6,r2,r3;mul.rp.f32 r7,r6,r3;mul.rm.f32 r8,r5,r4;abs.f32 r9,r8;abs.f32 r10,r7;mul.rm.f32 r11,r8,r9;mul.rp.f32 r12,r7,r10;"
  "abs.f32 r13,r11;abs.f32 r14,r12;mul.rm.f32 r15,r11,r13;mul.rp.f32 r16,r12,r14;mul.rp.f32 r17,r16,r3;mul.rm.f32 r18,r15,r4;mov.b32 %1,r17;mov.b32 %0,r18;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_13(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<19>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;abs.f64 rd3,rd2;abs.f64 rd4,rd1;"
  "mul.rm.f64 rd5,rd1,rd4;mul.rp.f64 rd6,rd2,rd3;mul.rp.f64 rd7,rd6,rd3;mul.rm.f64 rd8,rd5,rd4;abs.f64 rd9,rd8;abs.f64 rd10,rd7;mul.rm.f64 rd11,rd8,rd9;"
  "mul.rp.f64 rd12,rd7,rd10;abs.f64 rd13,rd11;abs.f64 rd14,rd12;mul.rm.f64 rd15,rd11,rd13;mul.rp.f64 rd16,rd12,rd14;mul.rp.f64 rd17,rd16,rd3;"
  "mul.rm.f64 rd18,rd15,rd4;mov.b64 %1,rd17;mov.b64 %0,rd18;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_14(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<24>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;abs.f32 r8,r7;abs.f32 r9,r5;mul.rm.f32 r10,r5,r9;"
  "mul.rp.f32 r11,r7,r8;mul.rp.f32 r12,r11,r8;mul.rm.f32 r13,r10,r9;abs.f32 r14,r13;abs.f32 r15,r12;mul.rm.f32 r16,r13,r14;mul.rp.f32 r17,r12,r15;"
  "mul.rp.f32 r18,r17,r8;mul.rm.f32 r19,r16,r9;abs.f32 r20,r19;abs.f32 r21,r18;mul.rm.f32 r22,r19,r20;mul.rp.f32 r23,r18,r21;mov.b32 %1,r23;mov.b32 %0,r22;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_14(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<24>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;abs.f64 rd8,rd7;abs.f64 rd9,rd5;mul.rm.f64 rd10,rd5,rd9;mul.rp.f64 rd11,rd7,rd8;mul.rp.f64 rd12,rd11,rd8;"
  "mul.rm.f64 rd13,rd10,rd9;abs.f64 rd14,rd13;abs.f64 rd15,rd12;mul.rm.f64 rd16,rd13,rd14;mul.rp.f64 rd17,rd12,rd15;mul.rp.f64 rd18,rd17,rd8;"
  "mul.rm.f64 rd19,rd16,rd9;abs.f64 rd20,rd19;abs.f64 rd21,rd18;mul.rm.f64 rd22,rd19,rd20;mul.rp.f64 rd23,rd18,rd21;mov.b64 %1,rd23;mov.b64 %0,rd22;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_15(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<21>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;abs.f32 r3,r2;abs.f32 r4,r1;"
  "mul.rm.f32 r5,r1,r4;mul.rp.f32 r6,r2,r3;mul.rp.f32 r7,r6,r3;mul.rm.f32 r8,r5,r4;abs.f32 r9,r8;abs.f32 r10,r7;mul.rm.f32 r11,r8,r9;mul.rp.f32 r12,r7,r10;"
  "mul.rp.f32 r13,r12,r3;mul.rm.f32 r14,r11,r4;abs.f32 r15,r14;abs.f32 r16,r13;mul.rm.f32 r17,r14,r15;mul.rp.f32 r18,r13,r16;mul.rp.f32 r19,r18,r3;"
  "mul.rm.f32 r20,r17,r4;mov.b32 %1,r19;mov.b32 %0,r20;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_15(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<21>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;abs.f64 rd3,rd2;abs.f64 rd4,rd1;"
  "mul.rm.f64 rd5,rd1,rd4;mul.rp.f64 rd6,rd2,rd3;mul.rp.f64 rd7,rd6,rd3;mul.rm.f64 rd8,rd5,rd4;abs.f64 rd9,rd8;abs.f64 rd10,rd7;mul.rm.f64 rd11,rd8,rd9;"
  "mul.rp.f64 rd12,rd7,rd10;mul.rp.f64 rd13,rd12,rd3;mul.rm.f64 rd14,rd11,rd4;abs.f64 rd15,rd14;abs.f64 rd16,rd13;mul.rm.f64 rd17,rd14,rd15;"
  "mul.rp.f64 rd18,rd13,rd16;mul.rp.f64 rd19,rd18,rd3;mul.rm.f64 rd20,rd17,rd4;mov.b64 %1,rd19;mov.b64 %0,rd20;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

IV_DEVICE Interval<float> pown_16(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<24>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;abs.f32 r8,r5;abs.f32 r9,r7;mul.rm.f32 r10,r5,r8;"
  "mul.rp.f32 r11,r7,r9;abs.f32 r12,r10;abs.f32 r13,r11;mul.rm.f32 r14,r10,r12;mul.rp.f32 r15,r11,r13;abs.f32 r16,r14;abs.f32 r17,r15;mul.rm.f32 r18,r14,r16;"
  "mul.rp.f32 r19,r15,r17;abs.f32 r20,r18;abs.f32 r21,r19;mul.rm.f32 r22,r18,r20;mul.rp.f32 r23,r19,r21;mov.b32 %1,r23;mov.b32 %0,r22;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> pown_16(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<24>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;abs.f64 rd8,rd5;abs.f64 rd9,rd7;mul.rm.f64 rd10,rd5,rd8;mul.rp.f64 rd11,rd7,rd9;abs.f64 rd12,rd10;"
  "abs.f64 rd13,rd11;mul.rm.f64 rd14,rd10,rd12;mul.rp.f64 rd15,rd11,rd13;abs.f64 rd16,rd14;abs.f64 rd17,rd15;mul.rm.f64 rd18,rd14,rd16;mul.rp.f64 rd19,rd15,rd17;"
  "abs.f64 rd20,rd18;abs.f64 rd21,rd19;mul.rm.f64 rd22,rd18,rd20;mul.rp.f64 rd23,rd19,rd21;mov.b64 %1,rd23;mov.b64 %0,rd22;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

// A number's own bounds; an infinity stays one.
IV_DEVICE Interval<float> ends(float t) { return Interval<float>::unchecked(t, t); }
IV_DEVICE Interval<double> ends(double t) { return Interval<double>::unchecked(t, t); }
// Up to 2^53 a cast is exact, and the compiler folds it, which ptxas would not.
IV_DEVICE Interval<double> ends(long long k) {
  return -(1LL << 53) <= k && k <= 1LL << 53 ? ends(double(k)) : from_signed(k);
}
IV_DEVICE Interval<double> ends(unsigned long long k) {
  return k <= 1ULL << 53 ? ends(double(k)) : from_unsigned(k);
}

template <class N> IV_DEVICE auto enclose(N number) {
  if constexpr (integral<N>) return ends(Exact<N>(number));
  else return point(number);
}

template <class L, class U> IV_DEVICE auto span(L lower, U upper) {
  if constexpr (same<L, float> && same<U, float>) return between(lower, upper);
  else return between(Interval<>(ends(Exact<L>(lower))).lo, Interval<>(ends(Exact<U>(upper))).hi);
}

// A constant, from the encodings of its bounds in each type.
template <class T>
IV_DEVICE Interval<T> decode(unsigned lo32, unsigned hi32, unsigned long long lo64,
                             unsigned long long hi64) {
  if constexpr (same<T, float>)
    return Interval<T>::unchecked(__uint_as_float(lo32), __uint_as_float(hi32));
  else return Interval<T>::unchecked(__longlong_as_double(lo64), __longlong_as_double(hi64));
}

}  // namespace detail

template <class T> template <class N, class>
IV_DEVICE Interval<T>::Interval(N number) : Interval(detail::enclose(number)) {}

template <class T> template <class L, class U, class, class>
IV_DEVICE Interval<T>::Interval(L lower, U upper) : Interval(detail::span(lower, upper)) {}

template <class T> template <class U, detail::If<(sizeof(U) < sizeof(T))>>
IV_DEVICE Interval<T>::Interval(Interval<U> x) : Interval(detail::widen(x)) {}

template <class T> template <class U, detail::If<(sizeof(U) > sizeof(T))>>
IV_DEVICE Interval<T>::Interval(Interval<U> x) : Interval(detail::narrow(x)) {}

// The tightest enclosures of constants.
template <class T = double> IV_DEVICE Interval<T> empty() {
  return detail::decode<T>(0x7fc00000, 0x7fc00000, 0x7ff8000000000000, 0x7ff8000000000000);
}
template <class T = double> IV_DEVICE Interval<T> entire() {
  return detail::decode<T>(0xff800000, 0x7f800000, 0xfff0000000000000, 0x7ff0000000000000);
}
template <class T = double> IV_DEVICE Interval<T> pi() {
  return detail::decode<T>(0x40490fda, 0x40490fdb, 0x400921fb54442d18, 0x400921fb54442d19);
}
template <class T = double> IV_DEVICE Interval<T> tau() {
  return detail::decode<T>(0x40c90fda, 0x40c90fdb, 0x401921fb54442d18, 0x401921fb54442d19);
}
template <class T = double> IV_DEVICE Interval<T> e() {
  return detail::decode<T>(0x402df854, 0x402df855, 0x4005bf0a8b145769, 0x4005bf0a8b14576a);
}
template <class T = double> IV_DEVICE Interval<T> frac_pi_2() {
  return detail::decode<T>(0x3fc90fda, 0x3fc90fdb, 0x3ff921fb54442d18, 0x3ff921fb54442d19);
}
template <class T = double> IV_DEVICE Interval<T> frac_pi_3() {
  return detail::decode<T>(0x3f860a91, 0x3f860a92, 0x3ff0c152382d7365, 0x3ff0c152382d7366);
}
template <class T = double> IV_DEVICE Interval<T> frac_pi_4() {
  return detail::decode<T>(0x3f490fda, 0x3f490fdb, 0x3fe921fb54442d18, 0x3fe921fb54442d19);
}
template <class T = double> IV_DEVICE Interval<T> frac_pi_6() {
  return detail::decode<T>(0x3f060a91, 0x3f060a92, 0x3fe0c152382d7365, 0x3fe0c152382d7366);
}
template <class T = double> IV_DEVICE Interval<T> frac_pi_8() {
  return detail::decode<T>(0x3ec90fda, 0x3ec90fdb, 0x3fd921fb54442d18, 0x3fd921fb54442d19);
}
template <class T = double> IV_DEVICE Interval<T> frac_1_pi() {
  return detail::decode<T>(0x3ea2f983, 0x3ea2f984, 0x3fd45f306dc9c882, 0x3fd45f306dc9c883);
}
template <class T = double> IV_DEVICE Interval<T> frac_2_pi() {
  return detail::decode<T>(0x3f22f983, 0x3f22f984, 0x3fe45f306dc9c882, 0x3fe45f306dc9c883);
}
template <class T = double> IV_DEVICE Interval<T> frac_2_sqrt_pi() {
  return detail::decode<T>(0x3f906eba, 0x3f906ebb, 0x3ff20dd750429b6d, 0x3ff20dd750429b6e);
}
template <class T = double> IV_DEVICE Interval<T> sqrt_2() {
  return detail::decode<T>(0x3fb504f3, 0x3fb504f4, 0x3ff6a09e667f3bcc, 0x3ff6a09e667f3bcd);
}
template <class T = double> IV_DEVICE Interval<T> frac_1_sqrt_2() {
  return detail::decode<T>(0x3f3504f3, 0x3f3504f4, 0x3fe6a09e667f3bcc, 0x3fe6a09e667f3bcd);
}
template <class T = double> IV_DEVICE Interval<T> ln_2() {
  return detail::decode<T>(0x3f317217, 0x3f317218, 0x3fe62e42fefa39ef, 0x3fe62e42fefa39f0);
}
template <class T = double> IV_DEVICE Interval<T> ln_10() {
  return detail::decode<T>(0x40135d8d, 0x40135d8e, 0x40026bb1bbb55515, 0x40026bb1bbb55516);
}
template <class T = double> IV_DEVICE Interval<T> log2_e() {
  return detail::decode<T>(0x3fb8aa3b, 0x3fb8aa3c, 0x3ff71547652b82fe, 0x3ff71547652b82ff);
}
template <class T = double> IV_DEVICE Interval<T> log10_e() {
  return detail::decode<T>(0x3ede5bd8, 0x3ede5bd9, 0x3fdbcb7b1526e50e, 0x3fdbcb7b1526e50f);
}
template <class T = double> IV_DEVICE Interval<T> log2_10() {
  return detail::decode<T>(0x40549a78, 0x40549a79, 0x400a934f0979a371, 0x400a934f0979a372);
}
template <class T = double> IV_DEVICE Interval<T> log10_2() {
  return detail::decode<T>(0x3e9a209a, 0x3e9a209b, 0x3fd34413509f79fe, 0x3fd34413509f79ff);
}

// Where a function takes several intervals, all but one may be numbers. The widest interval gives
// the type of the result.

/// `x + y`.
IV_DEVICE Interval<float> add(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .b32 r<7>;"
  "mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;add.rm.f32 r5,r1,r3;add.rp.f32 r6,r2,r4;mov.b32 %1,r6;mov.b32 %0,r5;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> add(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .b64 rd<7>;"
  "mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;add.rm.f64 rd5,rd1,rd3;add.rp.f64 rd6,rd2,rd4;mov.b64 %1,rd6;mov.b64 %0,rd5;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// `x - y`.
IV_DEVICE Interval<float> sub(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .b32 r<9>;"
  "mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;xor.b32 r5,r3,-2147483648;mov.b32 r4,a_4_0;xor.b32 r6,r4,-2147483648;add.rm.f32 r7,r1,r6;add.rp.f32 r8,r2,r5;"
  "mov.b32 %1,r8;mov.b32 %0,r7;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> sub(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .b64 rd<9>;"
  "mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;xor.b64 rd5,rd3,-9223372036854775808;mov.b64 rd4,a_4_0;xor.b64 rd6,rd4,-9223372036854775808;"
  "add.rm.f64 rd7,rd1,rd6;add.rp.f64 rd8,rd2,rd5;mov.b64 %1,rd8;mov.b64 %0,rd7;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// `x * y`.
IV_DEVICE Interval<float> mul(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<9>;"
  ".reg .b32 r<21>;mov.b32 r5,a_1_0;mov.b32 r6,a_2_0;mov.b32 r7,a_3_0;mov.b32 r8,a_4_0;setp.ge.f32 p1,r5,0f00000000;selp.f32 r9,r7,r8,p1;selp.f32 r10,r8,r7,p1;"
  "mul.rm.f32 r1,r5,r9;mul.rp.f32 r2,r5,r10;setp.le.f32 p2,r6,0f00000000;selp.f32 r11,r8,r7,p2;selp.f32 r12,r7,r8,p2;mul.rm.f32 r3,r6,r11;mul.rp.f32 r4,r6,r12;"
  "min.f32 r20,r1,r3;max.f32 r19,r2,r4;setp.num.f32 p3,r20,r19;@p3 bra B2;bra.uni B1;B2:mov.b32 %1,r19;mov.b32 %0,r20;bra Bend;B1:setp.nan.f32 p4,r5,r7;"
  "setp.num.f32 p5,r1,r1;selp.f32 r13,r1,0f00000000,p5;setp.num.f32 p6,r2,r2;selp.f32 r14,r2,0f00000000,p6;setp.num.f32 p7,r3,r3;selp.f32 r15,r3,0f00000000,p7;"
  "setp.num.f32 p8,r4,r4;selp.f32 r16,r4,0f00000000,p8;min.f32 r17,r13,r15;max.f32 r18,r14,r16;selp.f32 r20,0f7FC00000,r17,p4;selp.f32 r19,0f7FC00000,r18,p4;"
  "bra.uni B2;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> mul(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<13>;"
  ".reg .b64 rd<21>;mov.b64 rd5,a_1_0;mov.b64 rd6,a_2_0;mov.b64 rd7,a_3_0;mov.b64 rd8,a_4_0;setp.ge.f64 p1,rd5,0d0000000000000000;selp.f64 rd9,rd7,rd8,p1;"
  "selp.f64 rd10,rd8,rd7,p1;mul.rm.f64 rd1,rd5,rd9;mul.rp.f64 rd2,rd5,rd10;setp.le.f64 p2,rd6,0d0000000000000000;selp.f64 rd11,rd8,rd7,p2;selp.f64 rd12,rd7,rd8,p2;"
  "mul.rm.f64 rd3,rd6,rd11;mul.rp.f64 rd4,rd6,rd12;setp.lt.f64 p3,rd3,rd1;selp.f64 rd20,rd3,rd1,p3;setp.lt.f64 p4,rd2,rd4;selp.f64 rd19,rd4,rd2,p4;"
  "setp.num.f64 p5,rd20,rd19;@p5 bra B2;bra.uni B1;B2:mov.b64 %1,rd19;mov.b64 %0,rd20;bra Bend;B1:setp.nan.f64 p6,rd5,rd7;setp.num.f64 p7,rd1,rd1;"
  "selp.f64 rd13,rd1,0d0000000000000000,p7;setp.num.f64 p8,rd2,rd2;selp.f64 rd14,rd2,0d0000000000000000,p8;setp.num.f64 p9,rd3,rd3;"
  "selp.f64 rd15,rd3,0d0000000000000000,p9;setp.num.f64 p10,rd4,rd4;selp.f64 rd16,rd4,0d0000000000000000,p10;setp.lt.f64 p11,rd15,rd13;selp.f64 rd17,rd15,rd13,p11;"
  "setp.lt.f64 p12,rd14,rd16;selp.f64 rd18,rd16,rd14,p12;selp.f64 rd20,0d7FF8000000000000,rd17,p6;selp.f64 rd19,0d7FF8000000000000,rd18,p6;bra.uni B2;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// `x / y`.
IV_DEVICE Interval<float> div(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<26>;"
  ".reg .b32 r<38>;mov.b32 r4,a_1_0;mov.b32 r5,a_2_0;mov.b32 r6,a_3_0;mov.b32 r7,a_4_0;neg.f32 r12,r7;neg.f32 r13,r6;setp.le.f32 p1,r7,0f00000000;"
  "selp.f32 r1,r12,r6,p1;selp.f32 r14,r13,r7,p1;neg.f32 r15,r5;neg.f32 r16,r4;selp.f32 r2,r15,r4,p1;selp.f32 r3,r16,r5,p1;abs.f32 r17,r1;"
  "setp.ge.f32 p2,r2,0f00000000;selp.f32 r9,r14,r17,p2;setp.gt.f32 p3,r3,0f00000000;selp.f32 r11,r17,r14,p3;rcp.approx.ftz.f32 r8,r9;neg.f32 r18,r9;"
  "fma.rn.f32 r19,r18,r8,0f3F800000;mul.rn.f32 r20,r8,r2;fma.rn.f32 r21,r18,r20,r2;fma.rn.f32 r22,r21,r8,r20;fma.rn.f32 r23,r18,r22,r2;fma.rm.f32 r36,r23,r8,r22;"
  "abs.f32 r24,r2;setp.ge.f32 p4,r24,0f0E000000;setp.num.f32 p5,r36,r36;and.pred p6,p4,p5;abs.f32 r25,r19;setp.lt.f32 p7,r25,0f36800000;and.pred p8,p7,p6;"
  "rcp.approx.ftz.f32 r10,r11;neg.f32 r26,r11;fma.rn.f32 r27,r26,r10,0f3F800000;mul.rn.f32 r28,r10,r3;fma.rn.f32 r29,r26,r28,r3;fma.rn.f32 r30,r29,r10,r28;"
  "fma.rn.f32 r31,r26,r30,r3;fma.rp.f32 r37,r31,r10,r30;abs.f32 r32,r3;setp.ge.f32 p9,r32,0f0E000000;setp.num.f32 p10,r37,r37;and.pred p11,p9,p10;abs.f32 r33,r27;"
  "setp.lt.f32 p12,r33,0f36800000;and.pred p13,p12,p11;and.pred p14,p8,p13;@p14 bra B2;bra.uni B1;B2:setp.gtu.f32 p15,r1,0f00000000;@p15 bra B4;bra.uni B3;B4:"
  "mov.b32 %1,r37;mov.b32 %0,r36;bra Bend;B1:div.rm.f32 r36,r2,r9;div.rp.f32 r37,r3,r11;bra.uni B2;B3:setp.lt.f32 p16,r6,0f00000000;setp.gt.f32 p17,r7,0f00000000;"
  "and.pred p18,p16,p17;setp.lt.f32 p19,r4,0f00000000;setp.gt.f32 p20,r5,0f00000000;or.pred p21,p19,p20;and.pred p22,p21,p18;selp.f32 r34,0fFF800000,r36,p22;"
  "selp.f32 r35,0f7F800000,r37,p22;setp.eq.f32 p23,r6,0f00000000;setp.eq.f32 p24,r7,0f00000000;and.pred p25,p23,p24;selp.f32 r36,0f7FC00000,r34,p25;"
  "selp.f32 r37,0f7FC00000,r35,p25;bra.uni B4;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> div(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<26>;"
  ".reg .b64 rd<40>;mov.b64 rd4,a_1_0;mov.b64 rd5,a_2_0;mov.b64 rd6,a_3_0;mov.b64 rd7,a_4_0;neg.f64 rd12,rd7;neg.f64 rd13,rd6;"
  "setp.le.f64 p1,rd7,0d0000000000000000;selp.f64 rd1,rd12,rd6,p1;selp.f64 rd14,rd13,rd7,p1;neg.f64 rd15,rd5;neg.f64 rd16,rd4;selp.f64 rd2,rd15,rd4,p1;"
  "selp.f64 rd3,rd16,rd5,p1;abs.f64 rd17,rd1;setp.ge.f64 p2,rd2,0d0000000000000000;selp.f64 rd9,rd14,rd17,p2;setp.gt.f64 p3,rd3,0d0000000000000000;"
  "selp.f64 rd11,rd17,rd14,p3;rcp.approx.ftz.f64 rd8,rd9;neg.f64 rd18,rd9;fma.rn.f64 rd19,rd18,rd8,0d3FF0000000000000;fma.rn.f64 rd20,rd8,rd19,rd8;"
  "mul.rn.f64 rd21,rd2,rd20;fma.rn.f64 rd22,rd18,rd21,rd2;fma.rn.f64 rd23,rd22,rd20,rd21;fma.rn.f64 rd24,rd18,rd23,rd2;fma.rm.f64 rd38,rd24,rd20,rd23;"
  "abs.f64 rd25,rd2;setp.ge.f64 p4,rd25,0d0390000000000000;setp.num.f64 p5,rd38,rd38;and.pred p6,p4,p5;abs.f64 rd26,rd19;setp.lt.f64 p7,rd26,0d3ED0000000000000;"
  "and.pred p8,p7,p6;rcp.approx.ftz.f64 rd10,rd11;neg.f64 rd27,rd11;fma.rn.f64 rd28,rd27,rd10,0d3FF0000000000000;fma.rn.f64 rd29,rd10,rd28,rd10;"
  "mul.rn.f64 rd30,rd3,rd29;fma.rn.f64 rd31,rd27,rd30,rd3;fma.rn.f64 rd32,rd31,rd29,rd30;fma.rn.f64 rd33,rd27,rd32,rd3;fma.rp.f64 rd39,rd33,rd29,rd32;"
  "abs.f64 rd34,rd3;setp.ge.f64 p9,rd34,0d0390000000000000;setp.num.f64 p10,rd39,rd39;and.pred p11,p9,p10;abs.f64 rd35,rd28;"
  "setp.lt.f64 p12,rd35,0d3ED0000000000000;and.pred p13,p12,p11;and.pred p14,p8,p13;@p14 bra B2;bra.uni B1;B2:setp.gtu.f64 p15,rd1,0d0000000000000000;@p15 bra B4;"
  "bra.uni B3;B4:mov.b64 %1,rd39;mov.b64 %0,rd38;bra Bend;B1:div.rm.f64 rd38,rd2,rd9;div.rp.f64 rd39,rd3,rd11;bra.uni B2;B3:setp.lt.f64 p16,rd6,0d0000000000000000;"
  "setp.gt.f64 p17,rd7,0d0000000000000000;and.pred p18,p16,p17;setp.lt.f64 p19,rd4,0d0000000000000000;setp.gt.f64 p20,rd5,0d0000000000000000;or.pred p21,p19,p20;"
  "and.pred p22,p21,p18;selp.f64 rd36,0dFFF0000000000000,rd38,p22;selp.f64 rd37,0d7FF0000000000000,rd39,p22;setp.eq.f64 p23,rd6,0d0000000000000000;"
  "setp.eq.f64 p24,rd7,0d0000000000000000;and.pred p25,p23,p24;selp.f64 rd38,0d7FF8000000000000,rd36,p25;selp.f64 rd39,0d7FF8000000000000,rd37,p25;bra.uni B4;Bend:"
  "}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// `-x`.
IV_DEVICE Interval<float> neg(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<5>;mov.b32 r1,a_1_0;xor.b32 r3,r1,-2147483648;mov.b32 r2,a_2_0;"
  "xor.b32 r4,r2,-2147483648;mov.b32 %1,r3;mov.b32 %0,r4;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> neg(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;xor.b64 rd3,rd1,-9223372036854775808;mov.b64 rd2,a_2_0;"
  "xor.b64 rd4,rd2,-9223372036854775808;mov.b64 %1,rd3;mov.b64 %0,rd4;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The reciprocal; the real line if zero is interior.
IV_DEVICE Interval<float> recip(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<18>;.reg .b32 r<31>;mov.b32 r3,a_1_0;mov.b32 r4,a_2_0;neg.f32 r9,r4;"
  "neg.f32 r10,r3;setp.le.f32 p1,r4,0f00000000;selp.f32 r1,r9,r3,p1;selp.f32 r11,r10,r4,p1;selp.f32 r2,0fBF800000,0f3F800000,p1;abs.f32 r12,r1;"
  "setp.ge.f32 p2,r2,0f00000000;selp.f32 r6,r11,r12,p2;setp.gt.f32 p3,r2,0f00000000;selp.f32 r8,r12,r11,p3;rcp.approx.ftz.f32 r5,r6;neg.f32 r13,r6;"
  "fma.rn.f32 r14,r13,r5,0f3F800000;mul.rn.f32 r15,r5,r2;fma.rn.f32 r16,r13,r15,r2;fma.rn.f32 r17,r16,r5,r15;fma.rn.f32 r18,r13,r17,r2;fma.rm.f32 r29,r18,r5,r17;"
  "setp.num.f32 p4,r29,r29;abs.f32 r19,r14;setp.lt.f32 p5,r19,0f36800000;and.pred p6,p5,p4;rcp.approx.ftz.f32 r7,r8;neg.f32 r20,r8;"
  "fma.rn.f32 r21,r20,r7,0f3F800000;mul.rn.f32 r22,r7,r2;fma.rn.f32 r23,r20,r22,r2;fma.rn.f32 r24,r23,r7,r22;fma.rn.f32 r25,r20,r24,r2;fma.rp.f32 r30,r25,r7,r24;"
  "setp.num.f32 p7,r30,r30;abs.f32 r26,r21;setp.lt.f32 p8,r26,0f36800000;and.pred p9,p8,p7;and.pred p10,p6,p9;@p10 bra B2;bra.uni B1;B2:"
  "setp.gtu.f32 p11,r1,0f00000000;@p11 bra B4;bra.uni B3;B4:mov.b32 %1,r30;mov.b32 %0,r29;bra Bend;B1:div.rm.f32 r29,r2,r6;div.rp.f32 r30,r2,r8;bra.uni B2;B3:"
  "setp.lt.f32 p12,r3,0f00000000;setp.gt.f32 p13,r4,0f00000000;and.pred p14,p12,p13;selp.f32 r27,0fFF800000,r29,p14;selp.f32 r28,0f7F800000,r30,p14;"
  "setp.eq.f32 p15,r3,0f00000000;setp.eq.f32 p16,r4,0f00000000;and.pred p17,p15,p16;selp.f32 r29,0f7FC00000,r27,p17;selp.f32 r30,0f7FC00000,r28,p17;bra.uni B4;"
  "Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> recip(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<18>;.reg .b64 rd<33>;mov.b64 rd3,a_1_0;mov.b64 rd4,a_2_0;neg.f64 rd9,rd4;"
  "neg.f64 rd10,rd3;setp.le.f64 p1,rd4,0d0000000000000000;selp.f64 rd1,rd9,rd3,p1;selp.f64 rd11,rd10,rd4,p1;selp.f64 rd2,0dBFF0000000000000,0d3FF0000000000000,p1;"
  "abs.f64 rd12,rd1;setp.ge.f64 p2,rd2,0d0000000000000000;selp.f64 rd6,rd11,rd12,p2;setp.gt.f64 p3,rd2,0d0000000000000000;selp.f64 rd8,rd12,rd11,p3;"
  "rcp.approx.ftz.f64 rd5,rd6;neg.f64 rd13,rd6;fma.rn.f64 rd14,rd13,rd5,0d3FF0000000000000;fma.rn.f64 rd15,rd5,rd14,rd5;mul.rn.f64 rd16,rd2,rd15;"
  "fma.rn.f64 rd17,rd13,rd16,rd2;fma.rn.f64 rd18,rd17,rd15,rd16;fma.rn.f64 rd19,rd13,rd18,rd2;fma.rm.f64 rd31,rd19,rd15,rd18;setp.num.f64 p4,rd31,rd31;"
  "abs.f64 rd20,rd14;setp.lt.f64 p5,rd20,0d3ED0000000000000;and.pred p6,p5,p4;rcp.approx.ftz.f64 rd7,rd8;neg.f64 rd21,rd8;"
  "fma.rn.f64 rd22,rd21,rd7,0d3FF0000000000000;fma.rn.f64 rd23,rd7,rd22,rd7;mul.rn.f64 rd24,rd2,rd23;fma.rn.f64 rd25,rd21,rd24,rd2;fma.rn.f64 rd26,rd25,rd23,rd24;"
  "fma.rn.f64 rd27,rd21,rd26,rd2;fma.rp.f64 rd32,rd27,rd23,rd26;setp.num.f64 p7,rd32,rd32;abs.f64 rd28,rd22;setp.lt.f64 p8,rd28,0d3ED0000000000000;"
  "and.pred p9,p8,p7;and.pred p10,p6,p9;@p10 bra B2;bra.uni B1;B2:setp.gtu.f64 p11,rd1,0d0000000000000000;@p11 bra B4;bra.uni B3;B4:mov.b64 %1,rd32;"
  "mov.b64 %0,rd31;bra Bend;B1:div.rm.f64 rd31,rd2,rd6;div.rp.f64 rd32,rd2,rd8;bra.uni B2;B3:setp.lt.f64 p12,rd3,0d0000000000000000;"
  "setp.gt.f64 p13,rd4,0d0000000000000000;and.pred p14,p12,p13;selp.f64 rd29,0dFFF0000000000000,rd31,p14;selp.f64 rd30,0d7FF0000000000000,rd32,p14;"
  "setp.eq.f64 p15,rd3,0d0000000000000000;setp.eq.f64 p16,rd4,0d0000000000000000;and.pred p17,p15,p16;selp.f64 rd31,0d7FF8000000000000,rd29,p17;"
  "selp.f64 rd32,0d7FF8000000000000,rd30,p17;bra.uni B4;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The square, which unlike `x * x` is never negative.
IV_DEVICE Interval<float> sqr(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<10>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;mul.rm.f32 r8,r5,r5;mul.rp.f32 r9,r7,r7;mov.b32 %1,r9;"
  "mov.b32 %0,r8;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> sqr(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<10>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;mul.rm.f64 rd8,rd5,rd5;mul.rp.f64 rd9,rd7,rd7;mov.b64 %1,rd9;mov.b64 %0,rd8;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The square root of the non-negative part.
IV_DEVICE Interval<float> sqrt(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<3>;.reg .b32 r<7>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;"
  "setp.gt.f32 p1,r2,0f00000000;selp.f32 r3,0f00000000,r2,p1;setp.gt.f32 p2,r3,r1;selp.f32 r4,r3,r1,p2;sqrt.rm.f32 r5,r4;sqrt.rp.f32 r6,r2;mov.b32 %1,r6;"
  "mov.b32 %0,r5;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> sqrt(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<11>;.reg .b64 rd<21>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;"
  "setp.gt.f64 p1,rd2,0d0000000000000000;selp.f64 rd3,0d0000000000000000,rd2,p1;setp.gt.f64 p2,rd3,rd1;selp.f64 rd4,rd3,rd1,p2;"
  "add.rn.f64 rd5,rd4,0d0000000000000000;sqrt.rn.f64 rd6,rd5;neg.f64 rd7,rd6;fma.rn.f64 rd8,rd7,rd6,rd5;setp.lt.s64 p3,rd8,0;setp.num.f64 p4,rd8,rd8;"
  "and.pred p5,p4,p3;selp.b64 rd9,1,0,p5;setp.lt.s64 p6,rd6,0;selp.b64 rd10,-1,0,p5;selp.b64 rd11,rd9,rd10,p6;add.s64 rd12,rd11,rd6;"
  "add.rn.f64 rd13,rd2,0d0000000000000000;sqrt.rn.f64 rd14,rd13;neg.f64 rd15,rd13;fma.rn.f64 rd16,rd14,rd14,rd15;setp.lt.s64 p7,rd16,0;setp.num.f64 p8,rd16,rd16;"
  "and.pred p9,p8,p7;selp.b64 rd17,1,0,p9;setp.lt.s64 p10,rd14,0;selp.b64 rd18,-1,0,p9;selp.b64 rd19,rd18,rd17,p10;add.s64 rd20,rd19,rd14;mov.b64 %1,rd20;"
  "mov.b64 %0,rd12;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// `x * y + z`, rounded once.
IV_DEVICE Interval<float> fma(Interval<float> x, Interval<float> y, Interval<float> z) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .b32 a_5_0;"
  "mov.b32 a_5_0,%6;.reg .b32 a_6_0;mov.b32 a_6_0,%7;.reg .pred p<11>;.reg .b32 r<23>;mov.b32 r5,a_1_0;mov.b32 r6,a_2_0;mov.b32 r7,a_3_0;mov.b32 r8,a_4_0;"
  "mov.b32 r9,a_5_0;mov.b32 r10,a_6_0;setp.ge.f32 p1,r5,0f00000000;selp.f32 r11,r7,r8,p1;selp.f32 r12,r8,r7,p1;fma.rm.f32 r1,r5,r11,r9;fma.rp.f32 r2,r5,r12,r10;"
  "setp.le.f32 p2,r6,0f00000000;selp.f32 r13,r8,r7,p2;selp.f32 r14,r7,r8,p2;fma.rm.f32 r3,r6,r13,r9;fma.rp.f32 r4,r6,r14,r10;min.f32 r22,r1,r3;max.f32 r21,r2,r4;"
  "setp.num.f32 p3,r22,r21;@p3 bra B2;bra.uni B1;B2:mov.b32 %1,r21;mov.b32 %0,r22;bra Bend;B1:setp.nan.f32 p4,r5,r7;setp.nan.f32 p5,r9,r9;or.pred p6,p4,p5;"
  "setp.nan.f32 p7,r1,r1;selp.f32 r15,r9,r1,p7;setp.nan.f32 p8,r2,r2;selp.f32 r16,r10,r2,p8;setp.nan.f32 p9,r3,r3;selp.f32 r17,r9,r3,p9;setp.nan.f32 p10,r4,r4;"
  "selp.f32 r18,r10,r4,p10;min.f32 r19,r15,r17;max.f32 r20,r16,r18;selp.f32 r22,0f7FC00000,r19,p6;selp.f32 r21,0f7FC00000,r20,p6;bra.uni B2;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi), "f"(z.lo), "f"(z.hi));
  return r;
}
IV_DEVICE Interval<double> fma(Interval<double> x, Interval<double> y, Interval<double> z) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .b64 a_5_0;"
  "mov.b64 a_5_0,%6;.reg .b64 a_6_0;mov.b64 a_6_0,%7;.reg .pred p<15>;.reg .b64 rd<23>;mov.b64 rd5,a_1_0;mov.b64 rd6,a_2_0;mov.b64 rd7,a_3_0;mov.b64 rd8,a_4_0;"
  "mov.b64 rd9,a_5_0;mov.b64 rd10,a_6_0;setp.ge.f64 p1,rd5,0d0000000000000000;selp.f64 rd11,rd7,rd8,p1;selp.f64 rd12,rd8,rd7,p1;fma.rm.f64 rd1,rd5,rd11,rd9;"
  "fma.rp.f64 rd2,rd5,rd12,rd10;setp.le.f64 p2,rd6,0d0000000000000000;selp.f64 rd13,rd8,rd7,p2;selp.f64 rd14,rd7,rd8,p2;fma.rm.f64 rd3,rd6,rd13,rd9;"
  "fma.rp.f64 rd4,rd6,rd14,rd10;setp.lt.f64 p3,rd3,rd1;selp.f64 rd22,rd3,rd1,p3;setp.lt.f64 p4,rd2,rd4;selp.f64 rd21,rd4,rd2,p4;setp.num.f64 p5,rd22,rd21;"
  "@p5 bra B2;bra.uni B1;B2:mov.b64 %1,rd21;mov.b64 %0,rd22;bra Bend;B1:setp.nan.f64 p6,rd5,rd7;setp.nan.f64 p7,rd9,rd9;or.pred p8,p6,p7;setp.nan.f64 p9,rd1,rd1;"
  "selp.f64 rd15,rd9,rd1,p9;setp.nan.f64 p10,rd2,rd2;selp.f64 rd16,rd10,rd2,p10;setp.nan.f64 p11,rd3,rd3;selp.f64 rd17,rd9,rd3,p11;setp.nan.f64 p12,rd4,rd4;"
  "selp.f64 rd18,rd10,rd4,p12;setp.lt.f64 p13,rd17,rd15;selp.f64 rd19,rd17,rd15,p13;setp.lt.f64 p14,rd16,rd18;selp.f64 rd20,rd18,rd16,p14;"
  "selp.f64 rd22,0d7FF8000000000000,rd19,p8;selp.f64 rd21,0d7FF8000000000000,rd20,p8;bra.uni B2;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi), "d"(z.lo), "d"(z.hi));
  return r;
}

/// The integer power, defined for negative bases. Each bound is within `2|n|` floats of the tightest up to `|n| = 16`, and within one float beyond.
IV_DEVICE Interval<float> pown(Interval<float> x, Exponent n) {
  if (n.value == -3) return detail::pown_minus_3(x);
  if (n.value == -2) return detail::pown_minus_2(x);
  if (n.value == -1) return detail::pown_minus_1(x);
  if (n.value == 2) return detail::pown_2(x);
  if (n.value == 3) return detail::pown_3(x);
  if (n.value == 4) return detail::pown_4(x);
  if (n.value == 5) return detail::pown_5(x);
  if (n.value == 6) return detail::pown_6(x);
  if (n.value == 7) return detail::pown_7(x);
  if (n.value == 8) return detail::pown_8(x);
  if (n.value == 9) return detail::pown_9(x);
  if (n.value == 10) return detail::pown_10(x);
  if (n.value == 11) return detail::pown_11(x);
  if (n.value == 12) return detail::pown_12(x);
  if (n.value == 13) return detail::pown_13(x);
  if (n.value == 14) return detail::pown_14(x);
  if (n.value == 15) return detail::pown_15(x);
  if (n.value == 16) return detail::pown_16(x);
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_7_0;mov.b32 a_7_0,%4;.reg .b64 table0;cvta.to.global.u64 table0,%5;"
  ".reg .b64 table1;cvta.to.global.u64 table1,%6;.reg .pred p<106>;.reg .b16 rs<6>;.reg .b32 r<524>;.reg .b64 rd<27>;mov.b32 r28,a_7_0;mov.b32 r29,a_1_0;"
  "mov.b32 r30,a_2_0;setp.ne.b32 p7,r28,0;@p7 bra B2;bra.uni B1;B2:and.b32 r31,r28,1;setp.ne.b32 p5,r31,0;neg.f32 r32,r30;max.f32 r33,r29,r32;"
  "setp.lt.f32 p6,r33,0f00000000;selp.f32 r34,0f00000000,r33,p6;neg.f32 r35,r29;max.f32 r36,r30,r35;selp.f32 r523,r30,r36,p5;selp.f32 r522,r29,r34,p5;"
  "setp.lt.s32 p8,r28,0;@p8 bra B12;setp.gt.u32 p9,r28,16;@p9 bra B13;clz.b32 r19,r28;setp.eq.b32 p10,r19,31;@p10 bra B37;xor.b32 r512,r19,31;abs.f32 r20,r522;"
  "abs.f32 r21,r523;and.b32 r510,r512,3;setp.eq.b32 p11,r510,0;@p11 bra B9;add.s32 r511,r512,-1;B7:.pragma \"nounroll\";abs.f32 r37,r522;abs.f32 r38,r523;"
  "mul.rm.f32 r39,r522,r37;mul.rp.f32 r40,r523,r38;shr.u32 r41,r28,r511;and.b32 r42,r41,1;setp.ne.b32 p12,r42,0;mul.rm.f32 r43,r39,r20;mul.rp.f32 r44,r40,r21;"
  "selp.f32 r523,r44,r40,p12;selp.f32 r522,r43,r39,p12;add.s32 r511,r511,-1;add.s32 r510,r510,-1;setp.ne.b32 p13,r510,0;@p13 bra B7;and.b32 r512,r512,28;B9:"
  "setp.ne.b32 p14,r19,27;@p14 bra B37;add.s32 r513,r512,-2;B11:add.s32 r45,r513,1;abs.f32 r46,r522;abs.f32 r47,r523;mul.rm.f32 r48,r522,r46;"
  "mul.rp.f32 r49,r523,r47;shr.u32 r50,r28,r45;and.b32 r51,r50,1;setp.ne.b32 p15,r51,0;mul.rm.f32 r52,r48,r20;mul.rp.f32 r53,r49,r21;selp.f32 r54,r53,r49,p15;"
  "selp.f32 r55,r52,r48,p15;abs.f32 r56,r55;abs.f32 r57,r54;mul.rm.f32 r58,r55,r56;mul.rp.f32 r59,r54,r57;shr.u32 r60,r28,r513;and.b32 r61,r60,1;"
  "setp.ne.b32 p16,r61,0;mul.rm.f32 r62,r58,r20;mul.rp.f32 r63,r59,r21;selp.f32 r64,r63,r59,p16;selp.f32 r65,r62,r58,p16;add.s32 r66,r513,-1;abs.f32 r67,r65;"
  "abs.f32 r68,r64;mul.rm.f32 r69,r65,r67;mul.rp.f32 r70,r64,r68;shr.u32 r71,r28,r66;and.b32 r72,r71,1;setp.ne.b32 p17,r72,0;mul.rm.f32 r73,r69,r20;"
  "mul.rp.f32 r74,r70,r21;selp.f32 r75,r74,r70,p17;selp.f32 r76,r73,r69,p17;add.s32 r77,r513,-2;abs.f32 r78,r76;abs.f32 r79,r75;mul.rm.f32 r80,r76,r78;"
  "mul.rp.f32 r81,r75,r79;shr.u32 r82,r28,r77;and.b32 r83,r82,1;setp.ne.b32 p18,r83,0;mul.rm.f32 r84,r80,r20;mul.rp.f32 r85,r81,r21;selp.f32 r523,r85,r81,p18;"
  "selp.f32 r522,r84,r80,p18;add.s32 r513,r513,-4;setp.eq.b32 p19,r513,-2;@p19 bra B37;bra.uni B11;B1:setp.nan.f32 p105,r29,r29;"
  "selp.f32 r522,0f7FC00000,0f3F800000,p105;mov.b32 r523,r522;bra.uni B37;B12:neg.s32 r1,r28;setp.lt.u32 p20,r1,17;@p20 bra B24;B13:setp.gt.s32 p50,r28,0;"
  "@p50 bra B19;bra.uni B14;B19:abs.f32 r11,r522;setp.lt.f32 p81,r11,0f00800000;mul.rn.f32 r342,r11,0f4B800000;selp.f32 r343,r342,r11,p81;add.s32 r344,r343,131072;"
  "and.b32 r345,r344,2139095040;sub.s32 r346,r343,r345;add.s32 r347,r346,1073741824;bfe.u32 r348,r344,18,5;mul.wide.u32 rd14,r348,4;mov.b64 rd15,table0;"
  "add.s64 rd16,rd15,rd14;ld.global.nc.b32 r349,[rd16];ld.global.nc.b32 r350,[rd16+128];ld.global.nc.b32 r351,[rd16+256];fma.rn.f32 r352,r347,r349,0fBF800000;"
  "fma.rn.f32 r353,r352,0fBE2ACB05,0f3E4CEA33;fma.rn.f32 r354,r353,r352,0fBE7FFFFE;fma.rn.f32 r355,r354,r352,0f3EAAAAAA;cvt.rn.f64.u32 rd17,r28;"
  "cvt.rn.f32.u32 r12,r28;cvt.f64.f32 rd18,r12;sub.rn.f64 rd19,rd17,rd18;cvt.rn.f32.f64 r13,rd19;selp.f32 r356,0f4B400097,0f4B40007F,p81;shr.u32 r357,r344,23;"
  "or.b32 r358,r357,1262485504;sub.rn.f32 r359,r358,r356;fma.rn.f32 r360,r359,0f3F317200,r350;fma.rn.f32 r361,r359,0f35BFBE8E,r351;add.rn.f32 r362,r352,r360;"
  "sub.rn.f32 r363,r360,r362;add.rn.f32 r364,r352,r363;mul.rn.f32 r365,r352,r352;neg.f32 r366,r365;fma.rn.f32 r367,r352,r352,r366;"
  "fma.rn.f32 r368,r352,r355,0fBF000000;mov.b32 r369,0fBF000000;sub.rn.f32 r370,r369,r368;fma.rn.f32 r371,r352,r355,r370;fma.rn.f32 r372,r365,r368,r362;"
  "sub.rn.f32 r373,r362,r372;fma.rn.f32 r374,r365,r368,r373;add.rn.f32 r375,r364,r374;fma.rn.f32 r376,r367,r368,r375;fma.rn.f32 r377,r365,r371,r376;"
  "add.rn.f32 r378,r361,r377;add.rn.f32 r379,r372,r378;sub.rn.f32 r380,r372,r379;add.rn.f32 r381,r378,r380;mul.rn.f32 r382,r379,r12;neg.f32 r383,r382;"
  "fma.rn.f32 r384,r379,r12,r383;fma.rn.f32 r385,r379,r13,r384;fma.rn.f32 r386,r381,r12,r385;abs.f32 r387,r382;setp.gt.f32 p82,r387,0f42D41A61;"
  "mov.b32 r388,0f42D41A61;copysign.f32 r389,r382,r388;selp.f32 r390,r389,r382,p82;selp.f32 r391,0f80000000,r386,p82;fma.rn.f32 r392,r390,0f41B8AA3B,0f4B400FE0;"
  "add.rn.f32 r393,r392,0fCB400FE0;fma.rn.f32 r394,r393,0fBD317218,r390;fma.rn.f32 r395,r393,0f2F02E308,r391;and.b32 r396,r392,15;mul.wide.u32 rd20,r396,4;"
  "mov.b64 rd21,table1;add.s64 rd22,rd21,rd20;ld.global.nc.b32 r397,[rd22+64];add.rn.f32 r398,r395,r397;ld.global.nc.b32 r399,[rd22];add.rn.f32 r400,r394,r398;"
  "fma.rn.f32 r401,r400,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r402,r401,r400,0f3F000000;abs.f32 r403,r390;fma.rn.f32 r404,r403,0f2F0A3D71,0f312C0831;"
  "min.f32 r405,r404,r403;mul.rn.f32 r406,r400,r400;fma.rn.f32 r407,r406,r402,r398;and.b32 r14,r522,-2147483648;xor.b32 r408,r14,r405;xor.b32 r409,r399,r14;"
  "sub.rn.f32 r410,r407,r408;add.rn.f32 r411,r394,r410;mul.rn.f32 r412,r411,r409;add.rm.f32 r413,r409,r412;shl.b32 r414,r392,18;and.b32 r415,r414,2139095040;"
  "add.s32 r416,r414,4194304;and.b32 r417,r416,2139095040;mul.rn.f32 r418,r413,r415;mul.rm.f32 r15,r418,r417;and.b32 r419,r522,2147483647;"
  "add.s32 r420,r419,-8388608;setp.lt.u32 p83,r420,2130706432;add.s32 r421,r419,-1;setp.lt.u32 p84,r421,8388607;or.pred p3,p84,p83;and.b32 r422,r11,2147479552;"
  "setp.eq.f32 p85,r11,r422;setp.gt.f32 p86,r387,0f33800000;setp.lt.f32 p87,r387,0f42D41A61;and.pred p88,p86,p87;and.pred p89,p85,p88;and.pred p90,p3,p89;"
  "mov.b32 r509,0f7FC00000;not.pred p91,p90;mov.b32 r508,r509;@p91 bra B21;bra.uni B20;B21:abs.f32 r16,r523;setp.lt.f32 p92,r16,0f00800000;"
  "mul.rn.f32 r423,r16,0f4B800000;selp.f32 r424,r423,r16,p92;add.s32 r425,r424,131072;and.b32 r426,r425,2139095040;sub.s32 r427,r424,r426;"
  "add.s32 r428,r427,1073741824;bfe.u32 r429,r425,18,5;mul.wide.u32 rd23,r429,4;add.s64 rd24,rd15,rd23;ld.global.nc.b32 r430,[rd24];"
  "ld.global.nc.b32 r431,[rd24+128];ld.global.nc.b32 r432,[rd24+256];fma.rn.f32 r433,r428,r430,0fBF800000;fma.rn.f32 r434,r433,0fBE2ACB05,0f3E4CEA33;"
  "fma.rn.f32 r435,r434,r433,0fBE7FFFFE;fma.rn.f32 r436,r435,r433,0f3EAAAAAA;selp.f32 r437,0f4B400097,0f4B40007F,p92;shr.u32 r438,r425,23;"
  "or.b32 r439,r438,1262485504;sub.rn.f32 r440,r439,r437;fma.rn.f32 r441,r440,0f3F317200,r431;fma.rn.f32 r442,r440,0f35BFBE8E,r432;add.rn.f32 r443,r433,r441;"
  "sub.rn.f32 r444,r441,r443;add.rn.f32 r445,r433,r444;mul.rn.f32 r446,r433,r433;neg.f32 r447,r446;fma.rn.f32 r448,r433,r433,r447;"
  "fma.rn.f32 r449,r433,r436,0fBF000000;sub.rn.f32 r450,r369,r449;fma.rn.f32 r451,r433,r436,r450;fma.rn.f32 r452,r446,r449,r443;sub.rn.f32 r453,r443,r452;"
  "fma.rn.f32 r454,r446,r449,r453;add.rn.f32 r455,r445,r454;fma.rn.f32 r456,r448,r449,r455;fma.rn.f32 r457,r446,r451,r456;add.rn.f32 r458,r442,r457;"
  "add.rn.f32 r459,r452,r458;sub.rn.f32 r460,r452,r459;add.rn.f32 r461,r458,r460;mul.rn.f32 r462,r459,r12;neg.f32 r463,r462;fma.rn.f32 r464,r459,r12,r463;"
  "fma.rn.f32 r465,r459,r13,r464;fma.rn.f32 r466,r461,r12,r465;abs.f32 r467,r462;setp.gt.f32 p93,r467,0f42D41A61;copysign.f32 r468,r462,r388;"
  "selp.f32 r469,r468,r462,p93;selp.f32 r470,0f80000000,r466,p93;fma.rn.f32 r471,r469,0f41B8AA3B,0f4B400FE0;add.rn.f32 r472,r471,0fCB400FE0;"
  "fma.rn.f32 r473,r472,0fBD317218,r469;fma.rn.f32 r474,r472,0f2F02E308,r470;and.b32 r475,r471,15;mul.wide.u32 rd25,r475,4;add.s64 rd26,rd21,rd25;"
  "ld.global.nc.b32 r476,[rd26+64];add.rn.f32 r477,r474,r476;ld.global.nc.b32 r478,[rd26];add.rn.f32 r479,r473,r477;fma.rn.f32 r480,r479,0f3D2AAB3F,0f3E2AAB85;"
  "fma.rn.f32 r481,r480,r479,0f3F000000;setp.num.f32 p94,r508,r508;xor.b32 r482,r14,r508;selp.f32 r483,r482,r15,p94;abs.f32 r484,r469;"
  "fma.rn.f32 r485,r484,0f2F0A3D71,0f312C0831;min.f32 r486,r485,r484;mul.rn.f32 r487,r479,r479;fma.rn.f32 r488,r487,r481,r477;and.b32 r17,r523,-2147483648;"
  "xor.b32 r489,r17,r486;xor.b32 r490,r478,r17;add.rn.f32 r491,r488,r489;add.rn.f32 r492,r473,r491;mul.rn.f32 r493,r492,r490;add.rp.f32 r494,r490,r493;"
  "shl.b32 r495,r471,18;and.b32 r496,r495,2139095040;add.s32 r497,r495,4194304;and.b32 r498,r497,2139095040;mul.rn.f32 r499,r494,r496;mul.rp.f32 r18,r499,r498;"
  "and.b32 r500,r523,2147483647;add.s32 r501,r500,-8388608;setp.lt.u32 p95,r501,2130706432;add.s32 r502,r500,-1;setp.lt.u32 p96,r502,8388607;or.pred p4,p96,p95;"
  "and.b32 r503,r16,2147479552;setp.eq.f32 p97,r16,r503;setp.gt.f32 p98,r467,0f33800000;setp.lt.f32 p99,r467,0f42D41A61;and.pred p100,p98,p99;"
  "and.pred p101,p97,p100;and.pred p102,p4,p101;not.pred p103,p102;@p103 bra B23;bra.uni B22;B23:selp.f32 r522,r483,r522,p3;setp.num.f32 p104,r509,r509;"
  "xor.b32 r504,r17,r509;selp.f32 r505,r504,r18,p104;selp.f32 r523,r505,r523,p4;bra.uni B37;B24:cvt.u16.u32 rs1,r1;and.b16 rs2,rs1,255;div.u16 rs3,26,rs2;"
  "cvt.u32.u16 r86,rs3;mul.lo.s16 rs4,rs3,rs1;and.b16 rs5,rs4,255;setp.ne.b16 p21,rs5,26;selp.b32 r87,1,0,p21;add.s32 r88,r87,r86;abs.f32 r89,r522;"
  "setp.gt.f32 p22,r89,0f3F800000;shl.b32 r90,r88,23;xor.b32 r91,r90,1065353216;add.s32 r92,r90,1065353216;mul.lo.s32 r93,r88,r1;shl.b32 r94,r93,23;"
  "sub.s32 r95,1065353216,r94;add.s32 r96,r94,1065353216;selp.f32 r97,r91,r92,p22;abs.f32 r98,r523;setp.gt.f32 p23,r98,0f3F800000;selp.f32 r99,r91,r92,p23;"
  "selp.f32 r23,r95,r96,p23;mul.rn.f32 r519,r522,r97;mul.rn.f32 r518,r523,r99;clz.b32 r24,r1;setp.eq.b32 p24,r24,31;@p24 bra B32;xor.b32 r516,r24,31;"
  "abs.f32 r25,r519;abs.f32 r26,r518;and.b32 r514,r516,3;setp.eq.b32 p25,r514,0;@p25 bra B29;add.s32 r515,r516,-1;B27:.pragma \"nounroll\";abs.f32 r100,r519;"
  "abs.f32 r101,r518;mul.rm.f32 r102,r519,r100;mul.rp.f32 r103,r518,r101;shr.u32 r104,r1,r515;and.b32 r105,r104,1;setp.ne.b32 p26,r105,0;mul.rm.f32 r106,r102,r25;"
  "mul.rp.f32 r107,r103,r26;selp.f32 r518,r107,r103,p26;selp.f32 r519,r106,r102,p26;add.s32 r515,r515,-1;add.s32 r514,r514,-1;setp.ne.b32 p27,r514,0;@p27 bra B27;"
  "and.b32 r516,r516,28;B29:setp.ne.b32 p28,r24,27;@p28 bra B32;add.s32 r517,r516,-2;B31:add.s32 r108,r517,1;abs.f32 r109,r519;abs.f32 r110,r518;"
  "mul.rm.f32 r111,r519,r109;mul.rp.f32 r112,r518,r110;shr.u32 r113,r1,r108;and.b32 r114,r113,1;setp.ne.b32 p29,r114,0;mul.rm.f32 r115,r111,r25;"
  "mul.rp.f32 r116,r112,r26;selp.f32 r117,r116,r112,p29;selp.f32 r118,r115,r111,p29;abs.f32 r119,r118;abs.f32 r120,r117;mul.rm.f32 r121,r118,r119;"
  "mul.rp.f32 r122,r117,r120;shr.u32 r123,r1,r517;and.b32 r124,r123,1;setp.ne.b32 p30,r124,0;mul.rm.f32 r125,r121,r25;mul.rp.f32 r126,r122,r26;"
  "selp.f32 r127,r126,r122,p30;selp.f32 r128,r125,r121,p30;add.s32 r129,r517,-1;abs.f32 r130,r128;abs.f32 r131,r127;mul.rm.f32 r132,r128,r130;"
  "mul.rp.f32 r133,r127,r131;shr.u32 r134,r1,r129;and.b32 r135,r134,1;setp.ne.b32 p31,r135,0;mul.rm.f32 r136,r132,r25;mul.rp.f32 r137,r133,r26;"
  "selp.f32 r138,r137,r133,p31;selp.f32 r139,r136,r132,p31;add.s32 r140,r517,-2;abs.f32 r141,r139;abs.f32 r142,r138;mul.rm.f32 r143,r139,r141;"
  "mul.rp.f32 r144,r138,r142;shr.u32 r145,r1,r140;and.b32 r146,r145,1;setp.ne.b32 p32,r146,0;mul.rm.f32 r147,r143,r25;mul.rp.f32 r148,r144,r26;"
  "selp.f32 r518,r148,r144,p32;selp.f32 r519,r147,r143,p32;add.s32 r517,r517,-4;setp.ne.b32 p33,r517,-2;@p33 bra B31;B32:selp.f32 r22,r95,r96,p22;"
  "setp.lt.f32 p34,r522,0f00000000;selp.f32 r27,0fBF800000,0f3F800000,p34;copysign.f32 r150,r27,r518;rcp.approx.ftz.f32 r149,r150;neg.f32 r151,r150;"
  "fma.rn.f32 r152,r151,r149,0f3F800000;mul.rn.f32 r153,r23,r149;fma.rn.f32 r154,r151,r153,r23;fma.rn.f32 r155,r154,r149,r153;fma.rn.f32 r156,r151,r155,r23;"
  "fma.rm.f32 r520,r156,r149,r155;abs.f32 r157,r23;setp.ge.f32 p35,r157,0f0E000000;setp.num.f32 p36,r520,r520;and.pred p37,p35,p36;abs.f32 r158,r152;"
  "setp.lt.f32 p38,r158,0f36800000;and.pred p39,p38,p37;@p39 bra B34;bra.uni B33;B34:copysign.f32 r160,r27,r519;rcp.approx.ftz.f32 r159,r160;neg.f32 r161,r160;"
  "fma.rn.f32 r162,r161,r159,0f3F800000;mul.rn.f32 r163,r22,r159;fma.rn.f32 r164,r161,r163,r22;fma.rn.f32 r165,r164,r159,r163;fma.rn.f32 r166,r161,r165,r22;"
  "fma.rp.f32 r521,r166,r159,r165;abs.f32 r167,r22;setp.ge.f32 p40,r167,0f0E000000;setp.num.f32 p41,r521,r521;and.pred p42,p40,p41;abs.f32 r168,r162;"
  "setp.lt.f32 p43,r168,0f36800000;and.pred p44,p43,p42;@p44 bra B36;bra.uni B35;B36:setp.gt.f32 p45,r523,0f00000000;and.pred p46,p45,p34;"
  "selp.f32 r169,0fFF800000,r520,p46;selp.f32 r170,0f7F800000,r521,p46;setp.eq.f32 p47,r522,0f00000000;setp.eq.f32 p48,r523,0f00000000;and.pred p49,p48,p47;"
  "selp.f32 r522,0f7FC00000,r169,p49;selp.f32 r523,0f7FC00000,r170,p49;bra.uni B37;B14:abs.f32 r2,r523;setp.lt.f32 p51,r2,0f00800000;mul.rn.f32 r171,r2,0f4B800000;"
  "selp.f32 r172,r171,r2,p51;add.s32 r173,r172,131072;and.b32 r174,r173,2139095040;sub.s32 r175,r172,r174;add.s32 r176,r175,1073741824;bfe.u32 r177,r173,18,5;"
  "mul.wide.u32 rd1,r177,4;mov.b64 rd2,table0;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r178,[rd3];ld.global.nc.b32 r179,[rd3+128];ld.global.nc.b32 r180,[rd3+256];"
  "fma.rn.f32 r181,r176,r178,0fBF800000;fma.rn.f32 r182,r181,0fBE2ACB05,0f3E4CEA33;fma.rn.f32 r183,r182,r181,0fBE7FFFFE;fma.rn.f32 r184,r183,r181,0f3EAAAAAA;"
  "cvt.rn.f64.s32 rd4,r28;cvt.rn.f32.s32 r3,r28;cvt.f64.f32 rd5,r3;sub.rn.f64 rd6,rd4,rd5;cvt.rn.f32.f64 r4,rd6;selp.f32 r185,0f4B400097,0f4B40007F,p51;"
  "shr.u32 r186,r173,23;or.b32 r187,r186,1262485504;sub.rn.f32 r188,r187,r185;fma.rn.f32 r189,r188,0f3F317200,r179;fma.rn.f32 r190,r188,0f35BFBE8E,r180;"
  "add.rn.f32 r191,r181,r189;sub.rn.f32 r192,r189,r191;add.rn.f32 r193,r181,r192;mul.rn.f32 r194,r181,r181;neg.f32 r195,r194;fma.rn.f32 r196,r181,r181,r195;"
  "fma.rn.f32 r197,r181,r184,0fBF000000;mov.b32 r198,0fBF000000;sub.rn.f32 r199,r198,r197;fma.rn.f32 r200,r181,r184,r199;fma.rn.f32 r201,r194,r197,r191;"
  "sub.rn.f32 r202,r191,r201;fma.rn.f32 r203,r194,r197,r202;add.rn.f32 r204,r193,r203;fma.rn.f32 r205,r196,r197,r204;fma.rn.f32 r206,r194,r200,r205;"
  "add.rn.f32 r207,r190,r206;add.rn.f32 r208,r201,r207;sub.rn.f32 r209,r201,r208;add.rn.f32 r210,r207,r209;mul.rn.f32 r211,r208,r3;neg.f32 r212,r211;"
  "fma.rn.f32 r213,r208,r3,r212;fma.rn.f32 r214,r208,r4,r213;fma.rn.f32 r215,r210,r3,r214;abs.f32 r216,r211;setp.gt.f32 p52,r216,0f42D41A61;"
  "mov.b32 r217,0f42D41A61;copysign.f32 r218,r211,r217;selp.f32 r219,r218,r211,p52;selp.f32 r220,0f80000000,r215,p52;fma.rn.f32 r221,r219,0f41B8AA3B,0f4B400FE0;"
  "add.rn.f32 r222,r221,0fCB400FE0;fma.rn.f32 r223,r222,0fBD317218,r219;fma.rn.f32 r224,r222,0f2F02E308,r220;and.b32 r225,r221,15;mul.wide.u32 rd7,r225,4;"
  "mov.b64 rd8,table1;add.s64 rd9,rd8,rd7;ld.global.nc.b32 r226,[rd9+64];add.rn.f32 r227,r224,r226;ld.global.nc.b32 r228,[rd9];add.rn.f32 r229,r223,r227;"
  "fma.rn.f32 r230,r229,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r231,r230,r229,0f3F000000;abs.f32 r232,r219;fma.rn.f32 r233,r232,0f2F0A3D71,0f312C0831;"
  "min.f32 r234,r233,r232;mul.rn.f32 r235,r229,r229;fma.rn.f32 r236,r235,r231,r227;and.b32 r5,r523,-2147483648;xor.b32 r237,r5,r234;xor.b32 r238,r228,r5;"
  "sub.rn.f32 r239,r236,r237;add.rn.f32 r240,r223,r239;mul.rn.f32 r241,r240,r238;add.rm.f32 r242,r238,r241;shl.b32 r243,r221,18;and.b32 r244,r243,2139095040;"
  "add.s32 r245,r243,4194304;and.b32 r246,r245,2139095040;mul.rn.f32 r247,r242,r244;mul.rm.f32 r6,r247,r246;and.b32 r248,r523,2147483647;"
  "add.s32 r249,r248,-8388608;setp.lt.u32 p53,r249,2130706432;add.s32 r250,r248,-1;setp.lt.u32 p54,r250,8388607;or.pred p1,p54,p53;and.b32 r251,r2,2147479552;"
  "setp.eq.f32 p55,r2,r251;setp.gt.f32 p56,r216,0f33800000;setp.lt.f32 p57,r216,0f42D41A61;and.pred p58,p56,p57;and.pred p59,p55,p58;and.pred p60,p1,p59;"
  "mov.b32 r507,0f7FC00000;not.pred p61,p60;mov.b32 r506,r507;@p61 bra B16;bra.uni B15;B16:abs.f32 r7,r522;setp.lt.f32 p62,r7,0f00800000;"
  "mul.rn.f32 r252,r7,0f4B800000;selp.f32 r253,r252,r7,p62;add.s32 r254,r253,131072;and.b32 r255,r254,2139095040;sub.s32 r256,r253,r255;"
  "add.s32 r257,r256,1073741824;bfe.u32 r258,r254,18,5;mul.wide.u32 rd10,r258,4;add.s64 rd11,rd2,rd10;ld.global.nc.b32 r259,[rd11];"
  "ld.global.nc.b32 r260,[rd11+128];ld.global.nc.b32 r261,[rd11+256];fma.rn.f32 r262,r257,r259,0fBF800000;fma.rn.f32 r263,r262,0fBE2ACB05,0f3E4CEA33;"
  "fma.rn.f32 r264,r263,r262,0fBE7FFFFE;fma.rn.f32 r265,r264,r262,0f3EAAAAAA;selp.f32 r266,0f4B400097,0f4B40007F,p62;shr.u32 r267,r254,23;"
  "or.b32 r268,r267,1262485504;sub.rn.f32 r269,r268,r266;fma.rn.f32 r270,r269,0f3F317200,r260;fma.rn.f32 r271,r269,0f35BFBE8E,r261;add.rn.f32 r272,r262,r270;"
  "sub.rn.f32 r273,r270,r272;add.rn.f32 r274,r262,r273;mul.rn.f32 r275,r262,r262;neg.f32 r276,r275;fma.rn.f32 r277,r262,r262,r276;"
  "fma.rn.f32 r278,r262,r265,0fBF000000;sub.rn.f32 r279,r198,r278;fma.rn.f32 r280,r262,r265,r279;fma.rn.f32 r281,r275,r278,r272;sub.rn.f32 r282,r272,r281;"
  "fma.rn.f32 r283,r275,r278,r282;add.rn.f32 r284,r274,r283;fma.rn.f32 r285,r277,r278,r284;fma.rn.f32 r286,r275,r280,r285;add.rn.f32 r287,r271,r286;"
  "add.rn.f32 r288,r281,r287;sub.rn.f32 r289,r281,r288;add.rn.f32 r290,r287,r289;mul.rn.f32 r291,r288,r3;neg.f32 r292,r291;fma.rn.f32 r293,r288,r3,r292;"
  "fma.rn.f32 r294,r288,r4,r293;fma.rn.f32 r295,r290,r3,r294;abs.f32 r296,r291;setp.gt.f32 p63,r296,0f42D41A61;copysign.f32 r297,r291,r217;"
  "selp.f32 r298,r297,r291,p63;selp.f32 r299,0f80000000,r295,p63;fma.rn.f32 r300,r298,0f41B8AA3B,0f4B400FE0;add.rn.f32 r301,r300,0fCB400FE0;"
  "fma.rn.f32 r302,r301,0fBD317218,r298;fma.rn.f32 r303,r301,0f2F02E308,r299;and.b32 r304,r300,15;mul.wide.u32 rd12,r304,4;add.s64 rd13,rd8,rd12;"
  "ld.global.nc.b32 r305,[rd13+64];add.rn.f32 r306,r303,r305;ld.global.nc.b32 r307,[rd13];add.rn.f32 r308,r302,r306;fma.rn.f32 r309,r308,0f3D2AAB3F,0f3E2AAB85;"
  "fma.rn.f32 r310,r309,r308,0f3F000000;setp.num.f32 p64,r506,r506;setp.eq.f32 p65,r523,0f00000000;rcp.rn.f32 r311,r523;selp.f32 r312,0fFF800000,r311,p65;"
  "xor.b32 r313,r5,r506;selp.f32 r314,r313,r6,p64;selp.f32 r8,r314,r312,p1;abs.f32 r315,r298;fma.rn.f32 r316,r315,0f2F0A3D71,0f312C0831;min.f32 r317,r316,r315;"
  "mul.rn.f32 r318,r308,r308;fma.rn.f32 r319,r318,r310,r306;and.b32 r9,r522,-2147483648;xor.b32 r320,r9,r317;xor.b32 r321,r307,r9;add.rn.f32 r322,r319,r320;"
  "add.rn.f32 r323,r302,r322;mul.rn.f32 r324,r323,r321;add.rp.f32 r325,r321,r324;shl.b32 r326,r300,18;and.b32 r327,r326,2139095040;add.s32 r328,r326,4194304;"
  "and.b32 r329,r328,2139095040;mul.rn.f32 r330,r325,r327;mul.rp.f32 r10,r330,r329;and.b32 r331,r522,2147483647;add.s32 r332,r331,-8388608;"
  "setp.lt.u32 p66,r332,2130706432;add.s32 r333,r331,-1;setp.lt.u32 p67,r333,8388607;or.pred p2,p67,p66;and.b32 r334,r7,2147479552;setp.eq.f32 p68,r7,r334;"
  "setp.gt.f32 p69,r296,0f33800000;setp.lt.f32 p70,r296,0f42D41A61;and.pred p71,p69,p70;and.pred p72,p68,p71;and.pred p73,p2,p72;not.pred p74,p73;@p74 bra B18;"
  "bra.uni B17;B18:setp.num.f32 p75,r507,r507;setp.eq.f32 p76,r522,0f00000000;rcp.rn.f32 r335,r522;selp.f32 r336,0f7F800000,r335,p76;xor.b32 r337,r9,r507;"
  "selp.f32 r338,r337,r10,p75;selp.f32 r339,r338,r336,p2;setp.lt.f32 p77,r522,0f00000000;setp.gt.f32 p78,r523,0f00000000;and.pred p79,p78,p77;"
  "selp.f32 r340,0fFF800000,r8,p79;selp.f32 r341,0f7F800000,r339,p79;and.pred p80,p65,p76;selp.f32 r522,0f7FC00000,r340,p80;selp.f32 r523,0f7FC00000,r341,p80;B37:"
  "mov.b32 %1,r523;mov.b32 %0,r522;bra Bend;B20:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r12;mov.b32 call2_1_0,r11;"
  IV_call2
  "mov.b32 r508,call2_0_0;}bra.uni B21;B22:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r12;mov.b32 call2_1_0,r16;"
  IV_call2
  "mov.b32 r509,call2_0_0;}bra.uni B23;B33:div.rm.f32 r520,r23,r150;bra.uni B34;B35:div.rp.f32 r521,r22,r160;bra.uni B36;B15:{.reg .b32 call2_1_0;"
  ".reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r3;mov.b32 call2_1_0,r2;"
  IV_call2
  "mov.b32 r506,call2_0_0;}bra.uni B16;B17:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r3;mov.b32 call2_1_0,r7;"
  IV_call2
  "mov.b32 r507,call2_0_0;}bra.uni B18;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "r"(n.value), "l"(detail::table0()), "l"(detail::table1()));
  return r;
}
IV_DEVICE Interval<double> pown(Interval<double> x, Exponent n) {
  if (n.value == -3) return detail::pown_minus_3(x);
  if (n.value == -2) return detail::pown_minus_2(x);
  if (n.value == -1) return detail::pown_minus_1(x);
  if (n.value == 2) return detail::pown_2(x);
  if (n.value == 3) return detail::pown_3(x);
  if (n.value == 4) return detail::pown_4(x);
  if (n.value == 5) return detail::pown_5(x);
  if (n.value == 6) return detail::pown_6(x);
  if (n.value == 7) return detail::pown_7(x);
  if (n.value == 8) return detail::pown_8(x);
  if (n.value == 9) return detail::pown_9(x);
  if (n.value == 10) return detail::pown_10(x);
  if (n.value == 11) return detail::pown_11(x);
  if (n.value == 12) return detail::pown_12(x);
  if (n.value == 13) return detail::pown_13(x);
  if (n.value == 14) return detail::pown_14(x);
  if (n.value == 15) return detail::pown_15(x);
  if (n.value == 16) return detail::pown_16(x);
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b32 a_7_0;mov.b32 a_7_0,%4;.reg .b64 table3;cvta.to.global.u64 table3,%5;"
  ".reg .b64 table4;cvta.to.global.u64 table4,%6;.reg .pred p<112>;.reg .b16 rs<6>;.reg .b32 r<48>;.reg .b64 rd<532>;mov.b32 r4,a_7_0;mov.b64 rd25,a_1_0;"
  "mov.b64 rd531,a_2_0;and.b32 r5,r4,1;setp.ne.b32 p5,r5,0;mov.b64 rd530,rd25;@p5 bra B2;neg.f64 rd26,rd531;setp.lt.f64 p6,rd25,rd26;selp.f64 rd27,rd26,rd25,p6;"
  "setp.lt.f64 p7,rd27,0d0000000000000000;selp.f64 rd530,0d0000000000000000,rd27,p7;neg.f64 rd28,rd25;setp.lt.f64 p8,rd531,rd28;selp.f64 rd531,rd28,rd531,p8;B2:"
  "setp.ne.b32 p9,r4,0;@p9 bra B4;bra.uni B3;B4:setp.lt.s32 p10,r4,0;@p10 bra B14;setp.gt.u32 p11,r4,16;@p11 bra B15;clz.b32 r2,r4;setp.eq.b32 p12,r2,31;"
  "@p12 bra B39;xor.b32 r42,r2,31;abs.f64 rd18,rd530;abs.f64 rd19,rd531;and.b32 r40,r42,3;setp.eq.b32 p13,r40,0;@p13 bra B11;add.s32 r41,r42,-1;B9:"
  ".pragma \"nounroll\";abs.f64 rd29,rd530;abs.f64 rd30,rd531;mul.rm.f64 rd31,rd530,rd29;mul.rp.f64 rd32,rd531,rd30;shr.u32 r6,r4,r41;and.b32 r7,r6,1;"
  "setp.ne.b32 p14,r7,0;mul.rm.f64 rd33,rd31,rd18;mul.rp.f64 rd34,rd32,rd19;selp.f64 rd531,rd34,rd32,p14;selp.f64 rd530,rd33,rd31,p14;add.s32 r41,r41,-1;"
  "add.s32 r40,r40,-1;setp.ne.b32 p15,r40,0;@p15 bra B9;and.b32 r42,r42,28;B11:setp.ne.b32 p16,r2,27;@p16 bra B39;add.s32 r43,r42,-2;B13:add.s32 r8,r43,1;"
  "abs.f64 rd35,rd530;abs.f64 rd36,rd531;mul.rm.f64 rd37,rd530,rd35;mul.rp.f64 rd38,rd531,rd36;shr.u32 r9,r4,r8;and.b32 r10,r9,1;setp.ne.b32 p17,r10,0;"
  "mul.rm.f64 rd39,rd37,rd18;mul.rp.f64 rd40,rd38,rd19;selp.f64 rd41,rd40,rd38,p17;selp.f64 rd42,rd39,rd37,p17;abs.f64 rd43,rd42;abs.f64 rd44,rd41;"
  "mul.rm.f64 rd45,rd42,rd43;mul.rp.f64 rd46,rd41,rd44;shr.u32 r11,r4,r43;and.b32 r12,r11,1;setp.ne.b32 p18,r12,0;mul.rm.f64 rd47,rd45,rd18;"
  "mul.rp.f64 rd48,rd46,rd19;selp.f64 rd49,rd48,rd46,p18;selp.f64 rd50,rd47,rd45,p18;add.s32 r13,r43,-1;abs.f64 rd51,rd50;abs.f64 rd52,rd49;"
  "mul.rm.f64 rd53,rd50,rd51;mul.rp.f64 rd54,rd49,rd52;shr.u32 r14,r4,r13;and.b32 r15,r14,1;setp.ne.b32 p19,r15,0;mul.rm.f64 rd55,rd53,rd18;"
  "mul.rp.f64 rd56,rd54,rd19;selp.f64 rd57,rd56,rd54,p19;selp.f64 rd58,rd55,rd53,p19;add.s32 r16,r43,-2;abs.f64 rd59,rd58;abs.f64 rd60,rd57;"
  "mul.rm.f64 rd61,rd58,rd59;mul.rp.f64 rd62,rd57,rd60;shr.u32 r17,r4,r16;and.b32 r18,r17,1;setp.ne.b32 p20,r18,0;mul.rm.f64 rd63,rd61,rd18;"
  "mul.rp.f64 rd64,rd62,rd19;selp.f64 rd531,rd64,rd62,p20;selp.f64 rd530,rd63,rd61,p20;add.s32 r43,r43,-4;setp.eq.b32 p21,r43,-2;@p21 bra B39;bra.uni B13;B3:"
  "setp.nan.f64 p111,rd25,rd25;selp.f64 rd530,0d7FF8000000000000,0d3FF0000000000000,p111;mov.b64 rd531,rd530;bra.uni B39;B14:neg.s32 r1,r4;setp.lt.u32 p22,r1,17;"
  "@p22 bra B26;B15:setp.gt.s32 p52,r4,0;@p52 bra B21;bra.uni B16;B21:abs.f64 rd10,rd530;setp.lt.f64 p85,rd10,0d0010000000000000;"
  "mul.rn.f64 rd332,rd10,0d4340000000000000;selp.f64 rd333,rd332,rd10,p85;add.s64 rd334,rd333,70368744177664;and.b64 rd335,rd334,9218868437227405312;"
  "sub.s64 rd336,rd333,rd335;add.s64 rd337,rd336,4611686018427387904;shr.u64 rd338,rd334,44;and.b64 rd339,rd338,248;mov.b64 rd340,table3;add.s64 rd341,rd340,rd339;"
  "ld.global.nc.b64 rd342,[rd341];ld.global.nc.b64 rd343,[rd341+256];ld.global.nc.b64 rd344,[rd341+512];fma.rn.f64 rd345,rd337,rd342,0dBFF0000000000000;"
  "fma.rn.f64 rd346,rd345,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;fma.rn.f64 rd347,rd346,rd345,0d3FBC7276EAD6C593;fma.rn.f64 rd348,rd347,rd345,0dBFBFFFFEF9805C3A;"
  "fma.rn.f64 rd349,rd348,rd345,0d3FC2492486EDBF22;fma.rn.f64 rd350,rd349,rd345,0dBFC55555555C5657;fma.rn.f64 rd351,rd350,rd345,0d3FC99999999A3293;"
  "fma.rn.f64 rd352,rd351,rd345,0dBFCFFFFFFFFFFFE0;fma.rn.f64 rd353,rd352,rd345,0d3FD5555555555554;cvt.rn.f64.u32 rd11,r4;sub.rn.f64 rd12,rd11,rd11;"
  "selp.f64 rd354,0d4338000000000434,0d43380000000003FF,p85;shr.u64 rd355,rd334,52;or.b64 rd356,rd355,4843621399236968448;sub.rn.f64 rd357,rd356,rd354;"
  "fma.rn.f64 rd358,rd357,0d3FE62E42FEFA3800,rd343;fma.rn.f64 rd359,rd357,0d3D2EF35793C76730,rd344;add.rn.f64 rd360,rd345,rd358;sub.rn.f64 rd361,rd358,rd360;"
  "add.rn.f64 rd362,rd345,rd361;mul.rn.f64 rd363,rd345,rd345;neg.f64 rd364,rd363;fma.rn.f64 rd365,rd345,rd345,rd364;"
  "fma.rn.f64 rd366,rd345,rd353,0dBFE0000000000000;mov.b64 rd367,0dBFE0000000000000;sub.rn.f64 rd368,rd367,rd366;fma.rn.f64 rd369,rd345,rd353,rd368;"
  "fma.rn.f64 rd370,rd363,rd366,rd360;sub.rn.f64 rd371,rd360,rd370;fma.rn.f64 rd372,rd363,rd366,rd371;add.rn.f64 rd373,rd362,rd372;"
  "fma.rn.f64 rd374,rd365,rd366,rd373;fma.rn.f64 rd375,rd363,rd369,rd374;add.rn.f64 rd376,rd359,rd375;add.rn.f64 rd377,rd370,rd376;sub.rn.f64 rd378,rd370,rd377;"
  "add.rn.f64 rd379,rd376,rd378;mul.rn.f64 rd380,rd377,rd11;neg.f64 rd381,rd380;fma.rn.f64 rd382,rd377,rd11,rd381;fma.rn.f64 rd383,rd377,rd12,rd382;"
  "fma.rn.f64 rd384,rd379,rd11,rd383;abs.f64 rd385,rd380;setp.gt.f64 p86,rd385,0d408759B3876C6BFD;mov.b64 rd386,0d408759B3876C6BFD;copysign.f64 rd387,rd380,rd386;"
  "selp.f64 rd388,rd387,rd380,p86;selp.f64 rd389,0d8000000000000000,rd384,p86;fma.rn.f64 rd390,rd388,0d40371547652B82FE,0d4338000000007FE0;"
  "add.rn.f64 rd391,rd390,0dC338000000007FE0;fma.rn.f64 rd392,rd391,0dBFA62E42FEFA39EF,rd388;fma.rn.f64 rd393,rd391,0dBC3ABC9E3B39803F,rd389;"
  "and.b64 rd394,rd390,15;shl.b64 rd395,rd394,3;mov.b64 rd396,table4;add.s64 rd397,rd396,rd395;ld.global.nc.b64 rd398,[rd397+128];add.rn.f64 rd399,rd393,rd398;"
  "ld.global.nc.b64 rd400,[rd397];add.rn.f64 rd401,rd392,rd399;fma.rn.f64 rd402,rd401,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd403,rd402,rd401,0d3F811111110854BE;fma.rn.f64 rd404,rd403,rd401,0d3FA55555554A01C4;fma.rn.f64 rd405,rd404,rd401,0d3FC5555555555559;"
  "fma.rn.f64 rd406,rd405,rd401,0d3FE0000000000003;abs.f64 rd407,rd388;fma.rn.f64 rd408,rd407,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p87,rd407,rd408;"
  "selp.f64 rd409,rd407,rd408,p87;mul.rn.f64 rd410,rd401,rd401;fma.rn.f64 rd411,rd410,rd406,rd399;and.b64 rd13,rd530,-9223372036854775808;xor.b64 rd412,rd13,rd409;"
  "xor.b64 rd413,rd400,rd13;sub.rn.f64 rd414,rd411,rd412;add.rn.f64 rd415,rd392,rd414;mul.rn.f64 rd416,rd415,rd413;add.rm.f64 rd417,rd413,rd416;"
  "shl.b64 rd418,rd390,47;and.b64 rd419,rd418,9218868437227405312;add.s64 rd420,rd418,2251799813685248;and.b64 rd421,rd420,9218868437227405312;"
  "mul.rn.f64 rd422,rd417,rd419;mul.rm.f64 rd14,rd422,rd421;and.b64 rd423,rd530,9223372036854775807;add.s64 rd424,rd423,-4503599627370496;"
  "setp.lt.u64 p88,rd424,9214364837600034816;add.s64 rd425,rd423,-1;setp.lt.u64 p89,rd425,4503599627370495;or.pred p3,p89,p88;"
  "and.b64 rd426,rd10,9223372036787666944;setp.eq.f64 p90,rd10,rd426;setp.gt.f64 p91,rd385,0d3CA0000000000000;setp.lt.f64 p92,rd385,0d408759B3876C6BFD;"
  "and.pred p93,p91,p92;and.pred p94,p90,p93;and.pred p95,p3,p94;mov.b64 rd525,0d7FF8000000000000;not.pred p96,p95;mov.b64 rd524,rd525;@p96 bra B23;bra.uni B22;"
  "B23:abs.f64 rd15,rd531;setp.lt.f64 p97,rd15,0d0010000000000000;mul.rn.f64 rd427,rd15,0d4340000000000000;selp.f64 rd428,rd427,rd15,p97;"
  "add.s64 rd429,rd428,70368744177664;and.b64 rd430,rd429,9218868437227405312;sub.s64 rd431,rd428,rd430;add.s64 rd432,rd431,4611686018427387904;"
  "shr.u64 rd433,rd429,44;and.b64 rd434,rd433,248;add.s64 rd435,rd340,rd434;ld.global.nc.b64 rd436,[rd435];ld.global.nc.b64 rd437,[rd435+256];"
  "ld.global.nc.b64 rd438,[rd435+512];fma.rn.f64 rd439,rd432,rd436,0dBFF0000000000000;fma.rn.f64 rd440,rd439,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;"
  "fma.rn.f64 rd441,rd440,rd439,0d3FBC7276EAD6C593;fma.rn.f64 rd442,rd441,rd439,0dBFBFFFFEF9805C3A;fma.rn.f64 rd443,rd442,rd439,0d3FC2492486EDBF22;"
  "fma.rn.f64 rd444,rd443,rd439,0dBFC55555555C5657;fma.rn.f64 rd445,rd444,rd439,0d3FC99999999A3293;fma.rn.f64 rd446,rd445,rd439,0dBFCFFFFFFFFFFFE0;"
  "fma.rn.f64 rd447,rd446,rd439,0d3FD5555555555554;selp.f64 rd448,0d4338000000000434,0d43380000000003FF,p97;shr.u64 rd449,rd429,52;"
  "or.b64 rd450,rd449,4843621399236968448;sub.rn.f64 rd451,rd450,rd448;fma.rn.f64 rd452,rd451,0d3FE62E42FEFA3800,rd437;"
  "fma.rn.f64 rd453,rd451,0d3D2EF35793C76730,rd438;add.rn.f64 rd454,rd439,rd452;sub.rn.f64 rd455,rd452,rd454;add.rn.f64 rd456,rd439,rd455;"
  "mul.rn.f64 rd457,rd439,rd439;neg.f64 rd458,rd457;fma.rn.f64 rd459,rd439,rd439,rd458;fma.rn.f64 rd460,rd439,rd447,0dBFE0000000000000;"
  "sub.rn.f64 rd461,rd367,rd460;fma.rn.f64 rd462,rd439,rd447,rd461;fma.rn.f64 rd463,rd457,rd460,rd454;sub.rn.f64 rd464,rd454,rd463;"
  "fma.rn.f64 rd465,rd457,rd460,rd464;add.rn.f64 rd466,rd456,rd465;fma.rn.f64 rd467,rd459,rd460,rd466;fma.rn.f64 rd468,rd457,rd462,rd467;"
  "add.rn.f64 rd469,rd453,rd468;add.rn.f64 rd470,rd463,rd469;sub.rn.f64 rd471,rd463,rd470;add.rn.f64 rd472,rd469,rd471;mul.rn.f64 rd473,rd470,rd11;"
  "neg.f64 rd474,rd473;fma.rn.f64 rd475,rd470,rd11,rd474;fma.rn.f64 rd476,rd470,rd12,rd475;fma.rn.f64 rd477,rd472,rd11,rd476;abs.f64 rd478,rd473;"
  "setp.gt.f64 p98,rd478,0d408759B3876C6BFD;copysign.f64 rd479,rd473,rd386;selp.f64 rd480,rd479,rd473,p98;selp.f64 rd481,0d8000000000000000,rd477,p98;"
  "fma.rn.f64 rd482,rd480,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd483,rd482,0dC338000000007FE0;fma.rn.f64 rd484,rd483,0dBFA62E42FEFA39EF,rd480;"
  "fma.rn.f64 rd485,rd483,0dBC3ABC9E3B39803F,rd481;and.b64 rd486,rd482,15;shl.b64 rd487,rd486,3;add.s64 rd488,rd396,rd487;ld.global.nc.b64 rd489,[rd488+128];"
  "add.rn.f64 rd490,rd485,rd489;ld.global.nc.b64 rd491,[rd488];add.rn.f64 rd492,rd484,rd490;fma.rn.f64 rd493,rd492,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd494,rd493,rd492,0d3F811111110854BE;fma.rn.f64 rd495,rd494,rd492,0d3FA55555554A01C4;fma.rn.f64 rd496,rd495,rd492,0d3FC5555555555559;"
  "fma.rn.f64 rd497,rd496,rd492,0d3FE0000000000003;setp.num.f64 p99,rd524,rd524;xor.b64 rd498,rd13,rd524;selp.f64 rd499,rd498,rd14,p99;abs.f64 rd500,rd480;"
  "fma.rn.f64 rd501,rd500,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p100,rd500,rd501;selp.f64 rd502,rd500,rd501,p100;mul.rn.f64 rd503,rd492,rd492;"
  "fma.rn.f64 rd504,rd503,rd497,rd490;and.b64 rd16,rd531,-9223372036854775808;xor.b64 rd505,rd16,rd502;xor.b64 rd506,rd491,rd16;add.rn.f64 rd507,rd504,rd505;"
  "add.rn.f64 rd508,rd484,rd507;mul.rn.f64 rd509,rd508,rd506;add.rp.f64 rd510,rd506,rd509;shl.b64 rd511,rd482,47;and.b64 rd512,rd511,9218868437227405312;"
  "add.s64 rd513,rd511,2251799813685248;and.b64 rd514,rd513,9218868437227405312;mul.rn.f64 rd515,rd510,rd512;mul.rp.f64 rd17,rd515,rd514;"
  "and.b64 rd516,rd531,9223372036854775807;add.s64 rd517,rd516,-4503599627370496;setp.lt.u64 p101,rd517,9214364837600034816;add.s64 rd518,rd516,-1;"
  "setp.lt.u64 p102,rd518,4503599627370495;or.pred p4,p102,p101;and.b64 rd519,rd15,9223372036787666944;setp.eq.f64 p103,rd15,rd519;"
  "setp.gt.f64 p104,rd478,0d3CA0000000000000;setp.lt.f64 p105,rd478,0d408759B3876C6BFD;and.pred p106,p104,p105;and.pred p107,p103,p106;and.pred p108,p4,p107;"
  "not.pred p109,p108;@p109 bra B25;bra.uni B24;B25:selp.f64 rd530,rd499,rd530,p3;setp.num.f64 p110,rd525,rd525;xor.b64 rd520,rd16,rd525;"
  "selp.f64 rd521,rd520,rd17,p110;selp.f64 rd531,rd521,rd531,p4;bra.uni B39;B26:cvt.u16.u32 rs1,r1;and.b16 rs2,rs1,255;div.u16 rs3,55,rs2;cvt.u32.u16 r19,rs3;"
  "mul.lo.s16 rs4,rs3,rs1;and.b16 rs5,rs4,255;setp.ne.b16 p23,rs5,55;selp.b32 r20,1,0,p23;add.s32 r21,r20,r19;abs.f64 rd65,rd530;"
  "setp.gt.f64 p24,rd65,0d3FF0000000000000;xor.b32 r22,r21,1023;cvt.u64.u32 rd66,r22;shl.b64 rd67,rd66,52;add.s32 r23,r21,1023;cvt.u64.u32 rd68,r23;"
  "shl.b64 rd69,rd68,52;mul.lo.s32 r24,r21,r1;sub.s32 r25,1023,r24;cvt.u64.u32 rd70,r25;shl.b64 rd71,rd70,52;add.s32 r26,r24,1023;cvt.u64.u32 rd72,r26;"
  "shl.b64 rd73,rd72,52;selp.f64 rd74,rd67,rd69,p24;abs.f64 rd75,rd531;setp.gt.f64 p25,rd75,0d3FF0000000000000;selp.f64 rd76,rd67,rd69,p25;"
  "selp.f64 rd21,rd71,rd73,p25;mul.rn.f64 rd527,rd530,rd74;mul.rn.f64 rd526,rd531,rd76;clz.b32 r3,r1;setp.eq.b32 p26,r3,31;@p26 bra B34;xor.b32 r46,r3,31;"
  "abs.f64 rd22,rd527;abs.f64 rd23,rd526;and.b32 r44,r46,3;setp.eq.b32 p27,r44,0;@p27 bra B31;add.s32 r45,r46,-1;B29:.pragma \"nounroll\";abs.f64 rd77,rd527;"
  "abs.f64 rd78,rd526;mul.rm.f64 rd79,rd527,rd77;mul.rp.f64 rd80,rd526,rd78;shr.u32 r27,r1,r45;and.b32 r28,r27,1;setp.ne.b32 p28,r28,0;mul.rm.f64 rd81,rd79,rd22;"
  "mul.rp.f64 rd82,rd80,rd23;selp.f64 rd526,rd82,rd80,p28;selp.f64 rd527,rd81,rd79,p28;add.s32 r45,r45,-1;add.s32 r44,r44,-1;setp.ne.b32 p29,r44,0;@p29 bra B29;"
  "and.b32 r46,r46,28;B31:setp.ne.b32 p30,r3,27;@p30 bra B34;add.s32 r47,r46,-2;B33:add.s32 r29,r47,1;abs.f64 rd83,rd527;abs.f64 rd84,rd526;"
  "mul.rm.f64 rd85,rd527,rd83;mul.rp.f64 rd86,rd526,rd84;shr.u32 r30,r1,r29;and.b32 r31,r30,1;setp.ne.b32 p31,r31,0;mul.rm.f64 rd87,rd85,rd22;"
  "mul.rp.f64 rd88,rd86,rd23;selp.f64 rd89,rd88,rd86,p31;selp.f64 rd90,rd87,rd85,p31;abs.f64 rd91,rd90;abs.f64 rd92,rd89;mul.rm.f64 rd93,rd90,rd91;"
  "mul.rp.f64 rd94,rd89,rd92;shr.u32 r32,r1,r47;and.b32 r33,r32,1;setp.ne.b32 p32,r33,0;mul.rm.f64 rd95,rd93,rd22;mul.rp.f64 rd96,rd94,rd23;"
  "selp.f64 rd97,rd96,rd94,p32;selp.f64 rd98,rd95,rd93,p32;add.s32 r34,r47,-1;abs.f64 rd99,rd98;abs.f64 rd100,rd97;mul.rm.f64 rd101,rd98,rd99;"
  "mul.rp.f64 rd102,rd97,rd100;shr.u32 r35,r1,r34;and.b32 r36,r35,1;setp.ne.b32 p33,r36,0;mul.rm.f64 rd103,rd101,rd22;mul.rp.f64 rd104,rd102,rd23;"
  "selp.f64 rd105,rd104,rd102,p33;selp.f64 rd106,rd103,rd101,p33;add.s32 r37,r47,-2;abs.f64 rd107,rd106;abs.f64 rd108,rd105;mul.rm.f64 rd109,rd106,rd107;"
  "mul.rp.f64 rd110,rd105,rd108;shr.u32 r38,r1,r37;and.b32 r39,r38,1;setp.ne.b32 p34,r39,0;mul.rm.f64 rd111,rd109,rd22;mul.rp.f64 rd112,rd110,rd23;"
  "selp.f64 rd526,rd112,rd110,p34;selp.f64 rd527,rd111,rd109,p34;add.s32 r47,r47,-4;setp.ne.b32 p35,r47,-2;@p35 bra B33;B34:selp.f64 rd20,rd71,rd73,p24;"
  "setp.lt.f64 p36,rd530,0d0000000000000000;selp.f64 rd24,0dBFF0000000000000,0d3FF0000000000000,p36;copysign.f64 rd114,rd24,rd526;rcp.approx.ftz.f64 rd113,rd114;"
  "neg.f64 rd115,rd114;fma.rn.f64 rd116,rd115,rd113,0d3FF0000000000000;fma.rn.f64 rd117,rd113,rd116,rd113;mul.rn.f64 rd118,rd21,rd117;"
  "fma.rn.f64 rd119,rd115,rd118,rd21;fma.rn.f64 rd120,rd119,rd117,rd118;fma.rn.f64 rd121,rd115,rd120,rd21;fma.rm.f64 rd528,rd121,rd117,rd120;"
  "setp.ge.f64 p37,rd21,0d0390000000000000;setp.num.f64 p38,rd528,rd528;and.pred p39,p37,p38;abs.f64 rd122,rd116;setp.lt.f64 p40,rd122,0d3ED0000000000000;"
  "and.pred p41,p40,p39;@p41 bra B36;bra.uni B35;B36:copysign.f64 rd124,rd24,rd527;rcp.approx.ftz.f64 rd123,rd124;neg.f64 rd125,rd124;"
  "fma.rn.f64 rd126,rd125,rd123,0d3FF0000000000000;fma.rn.f64 rd127,rd123,rd126,rd123;mul.rn.f64 rd128,rd20,rd127;fma.rn.f64 rd129,rd125,rd128,rd20;"
  "fma.rn.f64 rd130,rd129,rd127,rd128;fma.rn.f64 rd131,rd125,rd130,rd20;fma.rp.f64 rd529,rd131,rd127,rd130;setp.ge.f64 p42,rd20,0d0390000000000000;"
  "setp.num.f64 p43,rd529,rd529;and.pred p44,p42,p43;abs.f64 rd132,rd126;setp.lt.f64 p45,rd132,0d3ED0000000000000;and.pred p46,p45,p44;@p46 bra B38;bra.uni B37;"
  "B38:setp.gt.f64 p47,rd531,0d0000000000000000;and.pred p48,p47,p36;selp.f64 rd133,0dFFF0000000000000,rd528,p48;selp.f64 rd134,0d7FF0000000000000,rd529,p48;"
  "setp.eq.f64 p49,rd530,0d0000000000000000;setp.eq.f64 p50,rd531,0d0000000000000000;and.pred p51,p50,p49;selp.f64 rd530,0d7FF8000000000000,rd133,p51;"
  "selp.f64 rd531,0d7FF8000000000000,rd134,p51;bra.uni B39;B16:abs.f64 rd1,rd531;setp.lt.f64 p53,rd1,0d0010000000000000;mul.rn.f64 rd135,rd1,0d4340000000000000;"
  "selp.f64 rd136,rd135,rd1,p53;add.s64 rd137,rd136,70368744177664;and.b64 rd138,rd137,9218868437227405312;sub.s64 rd139,rd136,rd138;"
  "add.s64 rd140,rd139,4611686018427387904;shr.u64 rd141,rd137,44;and.b64 rd142,rd141,248;mov.b64 rd143,table3;add.s64 rd144,rd143,rd142;"
  "ld.global.nc.b64 rd145,[rd144];ld.global.nc.b64 rd146,[rd144+256];ld.global.nc.b64 rd147,[rd144+512];fma.rn.f64 rd148,rd140,rd145,0dBFF0000000000000;"
  "fma.rn.f64 rd149,rd148,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;fma.rn.f64 rd150,rd149,rd148,0d3FBC7276EAD6C593;fma.rn.f64 rd151,rd150,rd148,0dBFBFFFFEF9805C3A;"
  "fma.rn.f64 rd152,rd151,rd148,0d3FC2492486EDBF22;fma.rn.f64 rd153,rd152,rd148,0dBFC55555555C5657;fma.rn.f64 rd154,rd153,rd148,0d3FC99999999A3293;"
  "fma.rn.f64 rd155,rd154,rd148,0dBFCFFFFFFFFFFFE0;fma.rn.f64 rd156,rd155,rd148,0d3FD5555555555554;cvt.rn.f64.s32 rd2,r4;sub.rn.f64 rd3,rd2,rd2;"
  "selp.f64 rd157,0d4338000000000434,0d43380000000003FF,p53;shr.u64 rd158,rd137,52;or.b64 rd159,rd158,4843621399236968448;sub.rn.f64 rd160,rd159,rd157;"
  "fma.rn.f64 rd161,rd160,0d3FE62E42FEFA3800,rd146;fma.rn.f64 rd162,rd160,0d3D2EF35793C76730,rd147;add.rn.f64 rd163,rd148,rd161;sub.rn.f64 rd164,rd161,rd163;"
  "add.rn.f64 rd165,rd148,rd164;mul.rn.f64 rd166,rd148,rd148;neg.f64 rd167,rd166;fma.rn.f64 rd168,rd148,rd148,rd167;"
  "fma.rn.f64 rd169,rd148,rd156,0dBFE0000000000000;mov.b64 rd170,0dBFE0000000000000;sub.rn.f64 rd171,rd170,rd169;fma.rn.f64 rd172,rd148,rd156,rd171;"
  "fma.rn.f64 rd173,rd166,rd169,rd163;sub.rn.f64 rd174,rd163,rd173;fma.rn.f64 rd175,rd166,rd169,rd174;add.rn.f64 rd176,rd165,rd175;"
  "fma.rn.f64 rd177,rd168,rd169,rd176;fma.rn.f64 rd178,rd166,rd172,rd177;add.rn.f64 rd179,rd162,rd178;add.rn.f64 rd180,rd173,rd179;sub.rn.f64 rd181,rd173,rd180;"
  "add.rn.f64 rd182,rd179,rd181;mul.rn.f64 rd183,rd180,rd2;neg.f64 rd184,rd183;fma.rn.f64 rd185,rd180,rd2,rd184;fma.rn.f64 rd186,rd180,rd3,rd185;"
  "fma.rn.f64 rd187,rd182,rd2,rd186;abs.f64 rd188,rd183;setp.gt.f64 p54,rd188,0d408759B3876C6BFD;mov.b64 rd189,0d408759B3876C6BFD;copysign.f64 rd190,rd183,rd189;"
  "selp.f64 rd191,rd190,rd183,p54;selp.f64 rd192,0d8000000000000000,rd187,p54;fma.rn.f64 rd193,rd191,0d40371547652B82FE,0d4338000000007FE0;"
  "add.rn.f64 rd194,rd193,0dC338000000007FE0;fma.rn.f64 rd195,rd194,0dBFA62E42FEFA39EF,rd191;fma.rn.f64 rd196,rd194,0dBC3ABC9E3B39803F,rd192;"
  "and.b64 rd197,rd193,15;shl.b64 rd198,rd197,3;mov.b64 rd199,table4;add.s64 rd200,rd199,rd198;ld.global.nc.b64 rd201,[rd200+128];add.rn.f64 rd202,rd196,rd201;"
  "ld.global.nc.b64 rd203,[rd200];add.rn.f64 rd204,rd195,rd202;fma.rn.f64 rd205,rd204,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd206,rd205,rd204,0d3F811111110854BE;fma.rn.f64 rd207,rd206,rd204,0d3FA55555554A01C4;fma.rn.f64 rd208,rd207,rd204,0d3FC5555555555559;"
  "fma.rn.f64 rd209,rd208,rd204,0d3FE0000000000003;abs.f64 rd210,rd191;fma.rn.f64 rd211,rd210,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p55,rd210,rd211;"
  "selp.f64 rd212,rd210,rd211,p55;mul.rn.f64 rd213,rd204,rd204;fma.rn.f64 rd214,rd213,rd209,rd202;and.b64 rd4,rd531,-9223372036854775808;xor.b64 rd215,rd4,rd212;"
  "xor.b64 rd216,rd203,rd4;sub.rn.f64 rd217,rd214,rd215;add.rn.f64 rd218,rd195,rd217;mul.rn.f64 rd219,rd218,rd216;add.rm.f64 rd220,rd216,rd219;"
  "shl.b64 rd221,rd193,47;and.b64 rd222,rd221,9218868437227405312;add.s64 rd223,rd221,2251799813685248;and.b64 rd224,rd223,9218868437227405312;"
  "mul.rn.f64 rd225,rd220,rd222;mul.rm.f64 rd5,rd225,rd224;and.b64 rd226,rd531,9223372036854775807;add.s64 rd227,rd226,-4503599627370496;"
  "setp.lt.u64 p56,rd227,9214364837600034816;add.s64 rd228,rd226,-1;setp.lt.u64 p57,rd228,4503599627370495;or.pred p1,p57,p56;"
  "and.b64 rd229,rd1,9223372036787666944;setp.eq.f64 p58,rd1,rd229;setp.gt.f64 p59,rd188,0d3CA0000000000000;setp.lt.f64 p60,rd188,0d408759B3876C6BFD;"
  "and.pred p61,p59,p60;and.pred p62,p58,p61;and.pred p63,p1,p62;mov.b64 rd523,0d7FF8000000000000;not.pred p64,p63;mov.b64 rd522,rd523;@p64 bra B18;bra.uni B17;"
  "B18:abs.f64 rd6,rd530;setp.lt.f64 p65,rd6,0d0010000000000000;mul.rn.f64 rd230,rd6,0d4340000000000000;selp.f64 rd231,rd230,rd6,p65;"
  "add.s64 rd232,rd231,70368744177664;and.b64 rd233,rd232,9218868437227405312;sub.s64 rd234,rd231,rd233;add.s64 rd235,rd234,4611686018427387904;"
  "shr.u64 rd236,rd232,44;and.b64 rd237,rd236,248;add.s64 rd238,rd143,rd237;ld.global.nc.b64 rd239,[rd238];ld.global.nc.b64 rd240,[rd238+256];"
  "ld.global.nc.b64 rd241,[rd238+512];fma.rn.f64 rd242,rd235,rd239,0dBFF0000000000000;fma.rn.f64 rd243,rd242,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;"
  "fma.rn.f64 rd244,rd243,rd242,0d3FBC7276EAD6C593;fma.rn.f64 rd245,rd244,rd242,0dBFBFFFFEF9805C3A;fma.rn.f64 rd246,rd245,rd242,0d3FC2492486EDBF22;"
  "fma.rn.f64 rd247,rd246,rd242,0dBFC55555555C5657;fma.rn.f64 rd248,rd247,rd242,0d3FC99999999A3293;fma.rn.f64 rd249,rd248,rd242,0dBFCFFFFFFFFFFFE0;"
  "fma.rn.f64 rd250,rd249,rd242,0d3FD5555555555554;selp.f64 rd251,0d4338000000000434,0d43380000000003FF,p65;shr.u64 rd252,rd232,52;"
  "or.b64 rd253,rd252,4843621399236968448;sub.rn.f64 rd254,rd253,rd251;fma.rn.f64 rd255,rd254,0d3FE62E42FEFA3800,rd240;"
  "fma.rn.f64 rd256,rd254,0d3D2EF35793C76730,rd241;add.rn.f64 rd257,rd242,rd255;sub.rn.f64 rd258,rd255,rd257;add.rn.f64 rd259,rd242,rd258;"
  "mul.rn.f64 rd260,rd242,rd242;neg.f64 rd261,rd260;fma.rn.f64 rd262,rd242,rd242,rd261;fma.rn.f64 rd263,rd242,rd250,0dBFE0000000000000;"
  "sub.rn.f64 rd264,rd170,rd263;fma.rn.f64 rd265,rd242,rd250,rd264;fma.rn.f64 rd266,rd260,rd263,rd257;sub.rn.f64 rd267,rd257,rd266;"
  "fma.rn.f64 rd268,rd260,rd263,rd267;add.rn.f64 rd269,rd259,rd268;fma.rn.f64 rd270,rd262,rd263,rd269;fma.rn.f64 rd271,rd260,rd265,rd270;"
  "add.rn.f64 rd272,rd256,rd271;add.rn.f64 rd273,rd266,rd272;sub.rn.f64 rd274,rd266,rd273;add.rn.f64 rd275,rd272,rd274;mul.rn.f64 rd276,rd273,rd2;"
  "neg.f64 rd277,rd276;fma.rn.f64 rd278,rd273,rd2,rd277;fma.rn.f64 rd279,rd273,rd3,rd278;fma.rn.f64 rd280,rd275,rd2,rd279;abs.f64 rd281,rd276;"
  "setp.gt.f64 p66,rd281,0d408759B3876C6BFD;copysign.f64 rd282,rd276,rd189;selp.f64 rd283,rd282,rd276,p66;selp.f64 rd284,0d8000000000000000,rd280,p66;"
  "fma.rn.f64 rd285,rd283,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd286,rd285,0dC338000000007FE0;fma.rn.f64 rd287,rd286,0dBFA62E42FEFA39EF,rd283;"
  "fma.rn.f64 rd288,rd286,0dBC3ABC9E3B39803F,rd284;and.b64 rd289,rd285,15;shl.b64 rd290,rd289,3;add.s64 rd291,rd199,rd290;ld.global.nc.b64 rd292,[rd291+128];"
  "add.rn.f64 rd293,rd288,rd292;ld.global.nc.b64 rd294,[rd291];add.rn.f64 rd295,rd287,rd293;fma.rn.f64 rd296,rd295,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd297,rd296,rd295,0d3F811111110854BE;fma.rn.f64 rd298,rd297,rd295,0d3FA55555554A01C4;fma.rn.f64 rd299,rd298,rd295,0d3FC5555555555559;"
  "fma.rn.f64 rd300,rd299,rd295,0d3FE0000000000003;setp.num.f64 p67,rd522,rd522;setp.eq.f64 p68,rd531,0d0000000000000000;rcp.rn.f64 rd301,rd531;"
  "selp.f64 rd302,0dFFF0000000000000,rd301,p68;xor.b64 rd303,rd4,rd522;selp.f64 rd304,rd303,rd5,p67;selp.f64 rd7,rd304,rd302,p1;abs.f64 rd305,rd283;"
  "fma.rn.f64 rd306,rd305,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p69,rd305,rd306;selp.f64 rd307,rd305,rd306,p69;mul.rn.f64 rd308,rd295,rd295;"
  "fma.rn.f64 rd309,rd308,rd300,rd293;and.b64 rd8,rd530,-9223372036854775808;xor.b64 rd310,rd8,rd307;xor.b64 rd311,rd294,rd8;add.rn.f64 rd312,rd309,rd310;"
  "add.rn.f64 rd313,rd287,rd312;mul.rn.f64 rd314,rd313,rd311;add.rp.f64 rd315,rd311,rd314;shl.b64 rd316,rd285,47;and.b64 rd317,rd316,9218868437227405312;"
  "add.s64 rd318,rd316,2251799813685248;and.b64 rd319,rd318,9218868437227405312;mul.rn.f64 rd320,rd315,rd317;mul.rp.f64 rd9,rd320,rd319;"
  "and.b64 rd321,rd530,9223372036854775807;add.s64 rd322,rd321,-4503599627370496;setp.lt.u64 p70,rd322,9214364837600034816;add.s64 rd323,rd321,-1;"
  "setp.lt.u64 p71,rd323,4503599627370495;or.pred p2,p71,p70;and.b64 rd324,rd6,9223372036787666944;setp.eq.f64 p72,rd6,rd324;"
  "setp.gt.f64 p73,rd281,0d3CA0000000000000;setp.lt.f64 p74,rd281,0d408759B3876C6BFD;and.pred p75,p73,p74;and.pred p76,p72,p75;and.pred p77,p2,p76;"
  "not.pred p78,p77;@p78 bra B20;bra.uni B19;B20:setp.num.f64 p79,rd523,rd523;setp.eq.f64 p80,rd530,0d0000000000000000;rcp.rn.f64 rd325,rd530;"
  "selp.f64 rd326,0d7FF0000000000000,rd325,p80;xor.b64 rd327,rd8,rd523;selp.f64 rd328,rd327,rd9,p79;selp.f64 rd329,rd328,rd326,p2;"
  "setp.lt.f64 p81,rd530,0d0000000000000000;setp.gt.f64 p82,rd531,0d0000000000000000;and.pred p83,p82,p81;selp.f64 rd330,0dFFF0000000000000,rd7,p83;"
  "selp.f64 rd331,0d7FF0000000000000,rd329,p83;and.pred p84,p68,p80;selp.f64 rd530,0d7FF8000000000000,rd330,p84;selp.f64 rd531,0d7FF8000000000000,rd331,p84;B39:"
  "mov.b64 %1,rd531;mov.b64 %0,rd530;bra Bend;B22:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd11;mov.b64 call5_1_0,rd10;"
  IV_call5
  "mov.b64 rd524,call5_0_0;}bra.uni B23;B24:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd11;mov.b64 call5_1_0,rd15;"
  IV_call5
  "mov.b64 rd525,call5_0_0;}bra.uni B25;B35:div.rm.f64 rd528,rd21,rd114;bra.uni B36;B37:div.rp.f64 rd529,rd20,rd124;bra.uni B38;B17:{.reg .b64 call5_1_0;"
  ".reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd2;mov.b64 call5_1_0,rd1;"
  IV_call5
  "mov.b64 rd522,call5_0_0;}bra.uni B18;B19:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd2;mov.b64 call5_1_0,rd6;"
  IV_call5
  "mov.b64 rd523,call5_0_0;}bra.uni B20;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "r"(n.value), "l"(detail::table3()), "l"(detail::table4()));
  return r;
}

/// The absolute value.
IV_DEVICE Interval<float> abs(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<8>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;neg.f32 r6,r1;max.f32 r7,r2,r6;mov.b32 %1,r7;mov.b32 %0,r5;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> abs(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<4>;.reg .b64 rd<8>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;"
  "setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;selp.f64 rd5,0d0000000000000000,rd4,p2;neg.f64 rd6,rd1;"
  "setp.lt.f64 p3,rd2,rd6;selp.f64 rd7,rd6,rd2,p3;mov.b64 %1,rd7;mov.b64 %0,rd5;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The pointwise minimum.
IV_DEVICE Interval<float> min(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<2>;"
  ".reg .b32 r<9>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;min.f32 r5,r1,r3;min.f32 r6,r2,r4;setp.nan.f32 p1,r1,r3;"
  "selp.f32 r7,0f7FC00000,r5,p1;selp.f32 r8,0f7FC00000,r6,p1;mov.b32 %1,r8;mov.b32 %0,r7;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> min(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<4>;"
  ".reg .b64 rd<9>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;setp.lt.f64 p1,rd3,rd1;selp.f64 rd5,rd3,rd1,p1;setp.lt.f64 p2,rd4,rd2;"
  "selp.f64 rd6,rd4,rd2,p2;setp.nan.f64 p3,rd1,rd3;selp.f64 rd7,0d7FF8000000000000,rd5,p3;selp.f64 rd8,0d7FF8000000000000,rd6,p3;mov.b64 %1,rd8;mov.b64 %0,rd7;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// The pointwise maximum.
IV_DEVICE Interval<float> max(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<2>;"
  ".reg .b32 r<9>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;max.f32 r5,r1,r3;max.f32 r6,r2,r4;setp.nan.f32 p1,r1,r3;"
  "selp.f32 r7,0f7FC00000,r5,p1;selp.f32 r8,0f7FC00000,r6,p1;mov.b32 %1,r8;mov.b32 %0,r7;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> max(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<4>;"
  ".reg .b64 rd<9>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;setp.lt.f64 p1,rd1,rd3;selp.f64 rd5,rd3,rd1,p1;setp.lt.f64 p2,rd2,rd4;"
  "selp.f64 rd6,rd4,rd2,p2;setp.nan.f64 p3,rd1,rd3;selp.f64 rd7,0d7FF8000000000000,rd5,p3;selp.f64 rd8,0d7FF8000000000000,rd6,p3;mov.b64 %1,rd8;mov.b64 %0,rd7;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// The sign: -1, 0 or 1.
IV_DEVICE Interval<float> sign(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<3>;.reg .b32 r<9>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;"
  "setp.ne.f32 p1,r1,0f00000000;and.b32 r3,r1,-2147483648;or.b32 r4,r3,1065353216;setp.ne.f32 p2,r2,0f00000000;and.b32 r5,r2,-2147483648;or.b32 r6,r5,1065353216;"
  "selp.b32 r7,r4,r1,p1;selp.b32 r8,r6,r2,p2;mov.b32 %1,r8;mov.b32 %0,r7;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> sign(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<3>;.reg .b64 rd<9>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;"
  "setp.ne.f64 p1,rd1,0d0000000000000000;and.b64 rd3,rd1,-9223372036854775808;or.b64 rd4,rd3,4607182418800017408;setp.ne.f64 p2,rd2,0d0000000000000000;"
  "and.b64 rd5,rd2,-9223372036854775808;or.b64 rd6,rd5,4607182418800017408;selp.b64 rd7,rd4,rd1,p1;selp.b64 rd8,rd6,rd2,p2;mov.b64 %1,rd8;mov.b64 %0,rd7;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The greatest integer not above each point.
IV_DEVICE Interval<float> floor(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<5>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;cvt.rmi.f32.f32 r3,r1;cvt.rmi.f32.f32 r4,r2;"
  "mov.b32 %1,r4;mov.b32 %0,r3;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> floor(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;cvt.rmi.f64.f64 rd3,rd1;"
  "cvt.rmi.f64.f64 rd4,rd2;mov.b64 %1,rd4;mov.b64 %0,rd3;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The least integer not below each point.
IV_DEVICE Interval<float> ceil(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<5>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;cvt.rpi.f32.f32 r3,r1;cvt.rpi.f32.f32 r4,r2;"
  "mov.b32 %1,r4;mov.b32 %0,r3;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> ceil(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;cvt.rpi.f64.f64 rd3,rd1;"
  "cvt.rpi.f64.f64 rd4,rd2;mov.b64 %1,rd4;mov.b64 %0,rd3;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The integer part.
IV_DEVICE Interval<float> trunc(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<5>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;cvt.rzi.f32.f32 r3,r1;cvt.rzi.f32.f32 r4,r2;"
  "mov.b32 %1,r4;mov.b32 %0,r3;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> trunc(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;cvt.rzi.f64.f64 rd3,rd1;"
  "cvt.rzi.f64.f64 rd4,rd2;mov.b64 %1,rd4;mov.b64 %0,rd3;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The nearest integer, away from zero at a tie.
IV_DEVICE Interval<float> round(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<11>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;and.b32 r3,r1,-2147483648;"
  "or.b32 r4,r3,1056964607;add.rn.f32 r5,r1,r4;and.b32 r6,r2,-2147483648;or.b32 r7,r6,1056964607;add.rn.f32 r8,r2,r7;cvt.rzi.f32.f32 r9,r5;cvt.rzi.f32.f32 r10,r8;"
  "mov.b32 %1,r10;mov.b32 %0,r9;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> round(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<11>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;and.b64 rd3,rd1,-9223372036854775808;"
  "or.b64 rd4,rd3,4602678819172646911;add.rn.f64 rd5,rd1,rd4;and.b64 rd6,rd2,-9223372036854775808;or.b64 rd7,rd6,4602678819172646911;add.rn.f64 rd8,rd2,rd7;"
  "cvt.rzi.f64.f64 rd9,rd5;cvt.rzi.f64.f64 rd10,rd8;mov.b64 %1,rd10;mov.b64 %0,rd9;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The nearest integer, the even one at a tie.
IV_DEVICE Interval<float> roundeven(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 r<5>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;cvt.rni.f32.f32 r3,r1;cvt.rni.f32.f32 r4,r2;"
  "mov.b32 %1,r4;mov.b32 %0,r3;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> roundeven(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;cvt.rni.f64.f64 rd3,rd1;"
  "cvt.rni.f64.f64 rd4,rd2;mov.b64 %1,rd4;mov.b64 %0,rd3;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The exponential `e^x`.
IV_DEVICE Interval<float> exp(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table1;cvta.to.global.u64 table1,%4;.reg .pred p<3>;.reg .b32 r<59>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;abs.f32 r3,r1;setp.gt.f32 p1,r3,0f42D41A61;and.b32 r4,r1,-2147483648;or.b32 r5,r4,1121196641;selp.f32 r6,r5,r1,p1;"
  "fma.rn.f32 r7,r6,0f41B8AA3B,0f4B400FE0;add.rn.f32 r8,r7,0fCB400FE0;fma.rn.f32 r9,r8,0fBD317218,r6;mul.rn.f32 r10,r8,0f2F02E308;and.b32 r11,r7,15;"
  "mul.wide.u32 rd1,r11,4;mov.b64 rd2,table1;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r12,[rd3+64];add.rn.f32 r13,r12,r10;ld.global.nc.b32 r14,[rd3];"
  "add.rn.f32 r15,r9,r13;mov.b32 r2,a_2_0;abs.f32 r16,r2;setp.gt.f32 p2,r16,0f42D41A61;and.b32 r17,r2,-2147483648;or.b32 r18,r17,1121196641;selp.f32 r19,r18,r2,p2;"
  "fma.rn.f32 r20,r19,0f41B8AA3B,0f4B400FE0;add.rn.f32 r21,r20,0fCB400FE0;fma.rn.f32 r22,r21,0fBD317218,r19;mul.rn.f32 r23,r21,0f2F02E308;and.b32 r24,r20,15;"
  "mul.wide.u32 rd4,r24,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r25,[rd5+64];add.rn.f32 r26,r23,r25;ld.global.nc.b32 r27,[rd5];add.rn.f32 r28,r22,r26;"
  "fma.rn.f32 r29,r28,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r30,r29,r28,0f3F000000;fma.rn.f32 r31,r15,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r32,r31,r15,0f3F000000;"
  "mul.rn.f32 r33,r28,r28;min.f32 r34,r16,0f312C0831;mul.rn.f32 r35,r15,r15;fma.rn.f32 r36,r35,r32,r13;min.f32 r37,r3,0f312C0831;sub.rn.f32 r38,r36,r37;"
  "add.rn.f32 r39,r9,r38;mul.rn.f32 r40,r14,r39;add.rm.f32 r41,r14,r40;shl.b32 r42,r7,18;and.b32 r43,r42,2139095040;mul.rn.f32 r44,r41,r43;add.s32 r45,r42,4194304;"
  "and.b32 r46,r45,2139095040;mul.rm.f32 r47,r44,r46;fma.rn.f32 r48,r33,r30,r26;add.rn.f32 r49,r34,r48;add.rn.f32 r50,r22,r49;mul.rn.f32 r51,r27,r50;"
  "add.rp.f32 r52,r27,r51;shl.b32 r53,r20,18;and.b32 r54,r53,2139095040;add.s32 r55,r53,4194304;and.b32 r56,r55,2139095040;mul.rn.f32 r57,r52,r54;"
  "mul.rp.f32 r58,r57,r56;mov.b32 %1,r58;mov.b32 %0,r47;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table1()));
  return r;
}
IV_DEVICE Interval<double> exp(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table4;cvta.to.global.u64 table4,%4;.reg .pred p<5>;.reg .b64 rd<70>;"
  "mov.b64 rd1,a_1_0;abs.f64 rd3,rd1;setp.gt.f64 p1,rd3,0d408759B3876C6BFD;and.b64 rd4,rd1,-9223372036854775808;or.b64 rd5,rd4,4649783767889374205;"
  "selp.f64 rd6,rd5,rd1,p1;fma.rn.f64 rd7,rd6,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd8,rd7,0dC338000000007FE0;"
  "fma.rn.f64 rd9,rd8,0dBFA62E42FEFA39EF,rd6;mul.rn.f64 rd10,rd8,0d3C3ABC9E3B39803F;and.b64 rd11,rd7,15;shl.b64 rd12,rd11,3;mov.b64 rd13,table4;"
  "add.s64 rd14,rd13,rd12;ld.global.nc.b64 rd15,[rd14+128];sub.rn.f64 rd16,rd15,rd10;ld.global.nc.b64 rd17,[rd14];add.rn.f64 rd18,rd9,rd16;mov.b64 rd2,a_2_0;"
  "abs.f64 rd19,rd2;setp.gt.f64 p2,rd19,0d408759B3876C6BFD;and.b64 rd20,rd2,-9223372036854775808;or.b64 rd21,rd20,4649783767889374205;selp.f64 rd22,rd21,rd2,p2;"
  "fma.rn.f64 rd23,rd22,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd24,rd23,0dC338000000007FE0;fma.rn.f64 rd25,rd24,0dBFA62E42FEFA39EF,rd22;"
  "mul.rn.f64 rd26,rd24,0d3C3ABC9E3B39803F;and.b64 rd27,rd23,15;shl.b64 rd28,rd27,3;add.s64 rd29,rd13,rd28;ld.global.nc.b64 rd30,[rd29+128];"
  "sub.rn.f64 rd31,rd30,rd26;ld.global.nc.b64 rd32,[rd29];add.rn.f64 rd33,rd25,rd31;fma.rn.f64 rd34,rd33,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd35,rd34,rd33,0d3F811111110854BE;fma.rn.f64 rd36,rd35,rd33,0d3FA55555554A01C4;fma.rn.f64 rd37,rd36,rd33,0d3FC5555555555559;"
  "fma.rn.f64 rd38,rd37,rd33,0d3FE0000000000003;fma.rn.f64 rd39,rd18,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd40,rd39,rd18,0d3F811111110854BE;"
  "fma.rn.f64 rd41,rd40,rd18,0d3FA55555554A01C4;fma.rn.f64 rd42,rd41,rd18,0d3FC5555555555559;fma.rn.f64 rd43,rd42,rd18,0d3FE0000000000003;"
  "mul.rn.f64 rd44,rd33,rd33;setp.gt.f64 p3,rd19,0d3C55810624DD2F1B;selp.f64 rd45,0d3C55810624DD2F1B,rd19,p3;mul.rn.f64 rd46,rd18,rd18;"
  "fma.rn.f64 rd47,rd46,rd43,rd16;setp.gt.f64 p4,rd3,0d3C55810624DD2F1B;selp.f64 rd48,0d3C55810624DD2F1B,rd3,p4;sub.rn.f64 rd49,rd47,rd48;add.rn.f64 rd50,rd9,rd49;"
  "mul.rn.f64 rd51,rd17,rd50;add.rm.f64 rd52,rd17,rd51;shl.b64 rd53,rd7,47;and.b64 rd54,rd53,9218868437227405312;mul.rn.f64 rd55,rd52,rd54;"
  "add.s64 rd56,rd53,2251799813685248;and.b64 rd57,rd56,9218868437227405312;mul.rm.f64 rd58,rd55,rd57;fma.rn.f64 rd59,rd44,rd38,rd31;add.rn.f64 rd60,rd45,rd59;"
  "add.rn.f64 rd61,rd25,rd60;mul.rn.f64 rd62,rd32,rd61;add.rp.f64 rd63,rd32,rd62;shl.b64 rd64,rd23,47;and.b64 rd65,rd64,9218868437227405312;"
  "add.s64 rd66,rd64,2251799813685248;and.b64 rd67,rd66,9218868437227405312;mul.rn.f64 rd68,rd63,rd65;mul.rp.f64 rd69,rd68,rd67;mov.b64 %1,rd69;mov.b64 %0,rd58;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table4()));
  return r;
}

/// `2^x`, exact at integers.
IV_DEVICE Interval<float> exp2(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table1;cvta.to.global.u64 table1,%4;.reg .pred p<3>;.reg .b32 r<73>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;abs.f32 r3,r1;setp.gt.f32 p1,r3,0f43190000;and.b32 r4,r1,-2147483648;or.b32 r5,r4,1125711872;selp.f32 r6,r5,r1,p1;"
  "fma.rn.f32 r7,r6,0f41800000,0f4B400FE0;add.rn.f32 r8,r7,0fCB400FE0;fma.rn.f32 r9,r8,0fBD800000,r6;mul.rn.f32 r10,r9,0f3F317218;neg.f32 r11,r10;"
  "fma.rn.f32 r12,r9,0f3F317218,r11;fma.rn.f32 r13,r9,0fB102E308,r12;and.b32 r14,r7,15;mul.wide.u32 rd1,r14,4;mov.b64 rd2,table1;add.s64 rd3,rd2,rd1;"
  "ld.global.nc.b32 r15,[rd3+64];add.rn.f32 r16,r15,r13;ld.global.nc.b32 r17,[rd3];add.rn.f32 r18,r10,r16;mov.b32 r2,a_2_0;abs.f32 r19,r2;"
  "setp.gt.f32 p2,r19,0f43190000;and.b32 r20,r2,-2147483648;or.b32 r21,r20,1125711872;selp.f32 r22,r21,r2,p2;fma.rn.f32 r23,r22,0f41800000,0f4B400FE0;"
  "add.rn.f32 r24,r23,0fCB400FE0;fma.rn.f32 r25,r24,0fBD800000,r22;mul.rn.f32 r26,r25,0f3F317218;neg.f32 r27,r26;fma.rn.f32 r28,r25,0f3F317218,r27;"
  "fma.rn.f32 r29,r25,0fB102E308,r28;and.b32 r30,r23,15;mul.wide.u32 rd4,r30,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r31,[rd5+64];add.rn.f32 r32,r29,r31;"
  "ld.global.nc.b32 r33,[rd5];add.rn.f32 r34,r26,r32;fma.rn.f32 r35,r34,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r36,r35,r34,0f3F000000;"
  "fma.rn.f32 r37,r18,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r38,r37,r18,0f3F000000;mul.rn.f32 r39,r34,r34;cvt.rni.f32.f32 r40,r22;sub.rn.f32 r41,r22,r40;"
  "mul.rn.f32 r42,r41,0f3F000000;abs.f32 r43,r42;min.f32 r44,r43,0f312C0831;mul.rn.f32 r45,r18,r18;fma.rn.f32 r46,r45,r38,r16;cvt.rni.f32.f32 r47,r6;"
  "sub.rn.f32 r48,r6,r47;mul.rn.f32 r49,r48,0f3F000000;abs.f32 r50,r49;min.f32 r51,r50,0f312C0831;sub.rn.f32 r52,r46,r51;add.rn.f32 r53,r10,r52;"
  "mul.rn.f32 r54,r17,r53;add.rm.f32 r55,r17,r54;shl.b32 r56,r7,18;and.b32 r57,r56,2139095040;mul.rn.f32 r58,r55,r57;add.s32 r59,r56,4194304;"
  "and.b32 r60,r59,2139095040;mul.rm.f32 r61,r58,r60;fma.rn.f32 r62,r39,r36,r32;add.rn.f32 r63,r44,r62;add.rn.f32 r64,r26,r63;mul.rn.f32 r65,r33,r64;"
  "add.rp.f32 r66,r33,r65;shl.b32 r67,r23,18;and.b32 r68,r67,2139095040;add.s32 r69,r67,4194304;and.b32 r70,r69,2139095040;mul.rn.f32 r71,r66,r68;"
  "mul.rp.f32 r72,r71,r70;mov.b32 %1,r72;mov.b32 %0,r61;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table1()));
  return r;
}
IV_DEVICE Interval<double> exp2(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table4;cvta.to.global.u64 table4,%4;.reg .pred p<5>;.reg .b64 rd<84>;"
  "mov.b64 rd1,a_1_0;abs.f64 rd3,rd1;setp.gt.f64 p1,rd3,0d4090D80000000000;and.b64 rd4,rd1,-9223372036854775808;or.b64 rd5,rd4,4652455909585321984;"
  "selp.f64 rd6,rd5,rd1,p1;fma.rn.f64 rd7,rd6,0d4030000000000000,0d4338000000007FE0;add.rn.f64 rd8,rd7,0dC338000000007FE0;"
  "fma.rn.f64 rd9,rd8,0dBFB0000000000000,rd6;mul.rn.f64 rd10,rd9,0d3FE62E42FEFA39EF;neg.f64 rd11,rd10;fma.rn.f64 rd12,rd9,0d3FE62E42FEFA39EF,rd11;"
  "fma.rn.f64 rd13,rd9,0d3C7ABC9E3B39803F,rd12;and.b64 rd14,rd7,15;shl.b64 rd15,rd14,3;mov.b64 rd16,table4;add.s64 rd17,rd16,rd15;ld.global.nc.b64 rd18,[rd17+128];"
  "add.rn.f64 rd19,rd18,rd13;ld.global.nc.b64 rd20,[rd17];add.rn.f64 rd21,rd10,rd19;mov.b64 rd2,a_2_0;abs.f64 rd22,rd2;setp.gt.f64 p2,rd22,0d4090D80000000000;"
  "and.b64 rd23,rd2,-9223372036854775808;or.b64 rd24,rd23,4652455909585321984;selp.f64 rd25,rd24,rd2,p2;fma.rn.f64 rd26,rd25,0d4030000000000000,0d4338000000007FE0;"
  "add.rn.f64 rd27,rd26,0dC338000000007FE0;fma.rn.f64 rd28,rd27,0dBFB0000000000000,rd25;mul.rn.f64 rd29,rd28,0d3FE62E42FEFA39EF;neg.f64 rd30,rd29;"
  "fma.rn.f64 rd31,rd28,0d3FE62E42FEFA39EF,rd30;fma.rn.f64 rd32,rd28,0d3C7ABC9E3B39803F,rd31;and.b64 rd33,rd26,15;shl.b64 rd34,rd33,3;add.s64 rd35,rd16,rd34;"
  "ld.global.nc.b64 rd36,[rd35+128];add.rn.f64 rd37,rd32,rd36;ld.global.nc.b64 rd38,[rd35];add.rn.f64 rd39,rd29,rd37;"
  "fma.rn.f64 rd40,rd39,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd41,rd40,rd39,0d3F811111110854BE;fma.rn.f64 rd42,rd41,rd39,0d3FA55555554A01C4;"
  "fma.rn.f64 rd43,rd42,rd39,0d3FC5555555555559;fma.rn.f64 rd44,rd43,rd39,0d3FE0000000000003;fma.rn.f64 rd45,rd21,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd46,rd45,rd21,0d3F811111110854BE;fma.rn.f64 rd47,rd46,rd21,0d3FA55555554A01C4;fma.rn.f64 rd48,rd47,rd21,0d3FC5555555555559;"
  "fma.rn.f64 rd49,rd48,rd21,0d3FE0000000000003;mul.rn.f64 rd50,rd39,rd39;cvt.rni.f64.f64 rd51,rd25;sub.rn.f64 rd52,rd25,rd51;"
  "mul.rn.f64 rd53,rd52,0d3FE0000000000000;abs.f64 rd54,rd53;setp.gt.f64 p3,rd54,0d3C55810624DD2F1B;selp.f64 rd55,0d3C55810624DD2F1B,rd54,p3;"
  "mul.rn.f64 rd56,rd21,rd21;fma.rn.f64 rd57,rd56,rd49,rd19;cvt.rni.f64.f64 rd58,rd6;sub.rn.f64 rd59,rd6,rd58;mul.rn.f64 rd60,rd59,0d3FE0000000000000;"
  "abs.f64 rd61,rd60;setp.gt.f64 p4,rd61,0d3C55810624DD2F1B;selp.f64 rd62,0d3C55810624DD2F1B,rd61,p4;sub.rn.f64 rd63,rd57,rd62;add.rn.f64 rd64,rd10,rd63;"
  "mul.rn.f64 rd65,rd20,rd64;add.rm.f64 rd66,rd20,rd65;shl.b64 rd67,rd7,47;and.b64 rd68,rd67,9218868437227405312;mul.rn.f64 rd69,rd66,rd68;"
  "add.s64 rd70,rd67,2251799813685248;and.b64 rd71,rd70,9218868437227405312;mul.rm.f64 rd72,rd69,rd71;fma.rn.f64 rd73,rd50,rd44,rd37;add.rn.f64 rd74,rd55,rd73;"
  "add.rn.f64 rd75,rd29,rd74;mul.rn.f64 rd76,rd38,rd75;add.rp.f64 rd77,rd38,rd76;shl.b64 rd78,rd26,47;and.b64 rd79,rd78,9218868437227405312;"
  "add.s64 rd80,rd78,2251799813685248;and.b64 rd81,rd80,9218868437227405312;mul.rn.f64 rd82,rd77,rd79;mul.rp.f64 rd83,rd82,rd81;mov.b64 %1,rd83;mov.b64 %0,rd72;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table4()));
  return r;
}

/// `10^x`, exact where that is an integer float.
IV_DEVICE Interval<float> exp10(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table1;cvta.to.global.u64 table1,%4;.reg .b64 table6;cvta.to.global.u64 table6,%5;"
  ".reg .pred p<15>;.reg .b32 r<77>;.reg .b64 rd<11>;mov.b32 r3,a_1_0;abs.f32 r5,r3;setp.gt.f32 p1,r5,0f42383AF9;and.b32 r6,r3,-2147483648;or.b32 r7,r6,1110981369;"
  "selp.f32 r8,r7,r3,p1;mul.rn.f32 r9,r8,0f40135D8E;neg.f32 r10,r9;fma.rn.f32 r11,r8,0f40135D8E,r10;fma.rn.f32 r12,r8,0fB309555D,r11;"
  "fma.rn.f32 r13,r9,0f41B8AA3B,0f4B400FE0;add.rn.f32 r14,r13,0fCB400FE0;fma.rn.f32 r15,r14,0fBD317218,r9;fma.rn.f32 r16,r14,0f2F02E308,r12;and.b32 r17,r13,15;"
  "mul.wide.u32 rd3,r17,4;mov.b64 rd4,table1;add.s64 rd5,rd4,rd3;ld.global.nc.b32 r18,[rd5+64];add.rn.f32 r19,r18,r16;ld.global.nc.b32 r20,[rd5];"
  "add.rn.f32 r21,r15,r19;fma.rn.f32 r22,r21,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r23,r22,r21,0f3F000000;mov.b32 r4,a_2_0;abs.f32 r24,r8;min.f32 r25,r24,0f312C0831;"
  "mul.rn.f32 r26,r21,r21;fma.rn.f32 r27,r26,r23,r19;sub.rn.f32 r28,r27,r25;add.rn.f32 r29,r15,r28;mul.rn.f32 r30,r20,r29;add.rm.f32 r31,r20,r30;"
  "shl.b32 r32,r13,18;and.b32 r33,r32,2139095040;add.s32 r34,r32,4194304;and.b32 r35,r34,2139095040;mul.rn.f32 r36,r31,r33;mul.rm.f32 r75,r36,r35;"
  "cvt.rni.f32.f32 r37,r8;setp.neu.f32 p2,r8,r37;setp.leu.f32 p3,r8,0f00000000;or.pred p4,p3,p2;setp.geu.f32 p5,r8,0f42000000;mov.b64 rd7,table6;or.pred p6,p5,p4;"
  "@p6 bra B2;add.rn.f32 r38,r8,0f4B400000;and.b32 r1,r38,31;mul.wide.u32 rd6,r1,4;add.s64 rd1,rd7,rd6;setp.lt.u32 p7,r1,11;ld.global.nc.b32 r39,[rd1];"
  "selp.f32 r75,r39,r75,p7;B2:abs.f32 r40,r4;setp.gt.f32 p8,r40,0f42383AF9;and.b32 r41,r4,-2147483648;or.b32 r42,r41,1110981369;selp.f32 r43,r42,r4,p8;"
  "mul.rn.f32 r44,r43,0f40135D8E;neg.f32 r45,r44;fma.rn.f32 r46,r43,0f40135D8E,r45;fma.rn.f32 r47,r43,0fB309555D,r46;fma.rn.f32 r48,r44,0f41B8AA3B,0f4B400FE0;"
  "add.rn.f32 r49,r48,0fCB400FE0;fma.rn.f32 r50,r49,0fBD317218,r44;fma.rn.f32 r51,r49,0f2F02E308,r47;and.b32 r52,r48,15;mul.wide.u32 rd8,r52,4;add.s64 rd9,rd4,rd8;"
  "ld.global.nc.b32 r53,[rd9+64];add.rn.f32 r54,r51,r53;ld.global.nc.b32 r55,[rd9];add.rn.f32 r56,r50,r54;fma.rn.f32 r57,r56,0f3D2AAB3F,0f3E2AAB85;"
  "fma.rn.f32 r58,r57,r56,0f3F000000;abs.f32 r59,r43;min.f32 r60,r59,0f312C0831;mul.rn.f32 r61,r56,r56;fma.rn.f32 r62,r61,r58,r54;add.rn.f32 r63,r60,r62;"
  "add.rn.f32 r64,r50,r63;mul.rn.f32 r65,r55,r64;add.rp.f32 r66,r55,r65;shl.b32 r67,r48,18;and.b32 r68,r67,2139095040;add.s32 r69,r67,4194304;"
  "and.b32 r70,r69,2139095040;mul.rn.f32 r71,r66,r68;mul.rp.f32 r76,r71,r70;cvt.rni.f32.f32 r72,r43;setp.neu.f32 p9,r43,r72;setp.leu.f32 p10,r43,0f00000000;"
  "or.pred p11,p10,p9;setp.geu.f32 p12,r43,0f42000000;or.pred p13,p12,p11;@p13 bra B4;add.rn.f32 r73,r43,0f4B400000;and.b32 r2,r73,31;mul.wide.u32 rd10,r2,4;"
  "add.s64 rd2,rd7,rd10;setp.lt.u32 p14,r2,11;ld.global.nc.b32 r74,[rd2];selp.f32 r76,r74,r76,p14;B4:mov.b32 %1,r76;mov.b32 %0,r75;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table1()), "l"(detail::table6()));
  return r;
}
IV_DEVICE Interval<double> exp10(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table4;cvta.to.global.u64 table4,%4;.reg .b64 table7;cvta.to.global.u64 table7,%5;"
  ".reg .pred p<17>;.reg .b64 rd<93>;mov.b64 rd5,a_1_0;abs.f64 rd7,rd5;setp.gt.f64 p1,rd7,0d4074482A555FE2EE;and.b64 rd8,rd5,-9223372036854775808;"
  "or.b64 rd9,rd8,4644416462383997678;selp.f64 rd10,rd9,rd5,p1;mul.rn.f64 rd11,rd10,0d40026BB1BBB55516;neg.f64 rd12,rd11;"
  "fma.rn.f64 rd13,rd10,0d40026BB1BBB55516,rd12;fma.rn.f64 rd14,rd10,0dBCAF48AD494EA3E9,rd13;fma.rn.f64 rd15,rd11,0d40371547652B82FE,0d4338000000007FE0;"
  "add.rn.f64 rd16,rd15,0dC338000000007FE0;fma.rn.f64 rd17,rd16,0dBFA62E42FEFA39EF,rd11;fma.rn.f64 rd18,rd16,0dBC3ABC9E3B39803F,rd14;and.b64 rd19,rd15,15;"
  "shl.b64 rd20,rd19,3;mov.b64 rd21,table4;add.s64 rd22,rd21,rd20;ld.global.nc.b64 rd23,[rd22+128];add.rn.f64 rd24,rd23,rd18;ld.global.nc.b64 rd25,[rd22];"
  "add.rn.f64 rd26,rd17,rd24;fma.rn.f64 rd27,rd26,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd28,rd27,rd26,0d3F811111110854BE;"
  "fma.rn.f64 rd29,rd28,rd26,0d3FA55555554A01C4;fma.rn.f64 rd30,rd29,rd26,0d3FC5555555555559;fma.rn.f64 rd31,rd30,rd26,0d3FE0000000000003;mov.b64 rd6,a_2_0;"
  "abs.f64 rd32,rd10;setp.gt.f64 p2,rd32,0d3C55810624DD2F1B;mul.rn.f64 rd33,rd26,rd26;fma.rn.f64 rd34,rd33,rd31,rd24;selp.f64 rd35,0d3C55810624DD2F1B,rd32,p2;"
  "sub.rn.f64 rd36,rd34,rd35;add.rn.f64 rd37,rd17,rd36;mul.rn.f64 rd38,rd25,rd37;add.rm.f64 rd39,rd25,rd38;shl.b64 rd40,rd15,47;"
  "and.b64 rd41,rd40,9218868437227405312;add.s64 rd42,rd40,2251799813685248;and.b64 rd43,rd42,9218868437227405312;mul.rn.f64 rd44,rd39,rd41;"
  "mul.rm.f64 rd91,rd44,rd43;cvt.rni.f64.f64 rd45,rd10;setp.neu.f64 p3,rd10,rd45;setp.leu.f64 p4,rd10,0d0000000000000000;or.pred p5,p4,p3;"
  "setp.geu.f64 p6,rd10,0d4040000000000000;mov.b64 rd48,table7;or.pred p7,p6,p5;@p7 bra B2;add.rn.f64 rd46,rd10,0d4338000000000000;and.b64 rd1,rd46,31;"
  "shl.b64 rd47,rd1,3;add.s64 rd2,rd48,rd47;setp.lt.u64 p8,rd1,23;ld.global.nc.b64 rd49,[rd2];selp.f64 rd91,rd49,rd91,p8;B2:abs.f64 rd50,rd6;"
  "setp.gt.f64 p9,rd50,0d4074482A555FE2EE;and.b64 rd51,rd6,-9223372036854775808;or.b64 rd52,rd51,4644416462383997678;selp.f64 rd53,rd52,rd6,p9;"
  "mul.rn.f64 rd54,rd53,0d40026BB1BBB55516;neg.f64 rd55,rd54;fma.rn.f64 rd56,rd53,0d40026BB1BBB55516,rd55;fma.rn.f64 rd57,rd53,0dBCAF48AD494EA3E9,rd56;"
  "fma.rn.f64 rd58,rd54,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd59,rd58,0dC338000000007FE0;fma.rn.f64 rd60,rd59,0dBFA62E42FEFA39EF,rd54;"
  "fma.rn.f64 rd61,rd59,0dBC3ABC9E3B39803F,rd57;and.b64 rd62,rd58,15;shl.b64 rd63,rd62,3;add.s64 rd64,rd21,rd63;ld.global.nc.b64 rd65,[rd64+128];"
  "add.rn.f64 rd66,rd61,rd65;ld.global.nc.b64 rd67,[rd64];add.rn.f64 rd68,rd60,rd66;fma.rn.f64 rd69,rd68,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd70,rd69,rd68,0d3F811111110854BE;fma.rn.f64 rd71,rd70,rd68,0d3FA55555554A01C4;fma.rn.f64 rd72,rd71,rd68,0d3FC5555555555559;"
  "fma.rn.f64 rd73,rd72,rd68,0d3FE0000000000003;abs.f64 rd74,rd53;setp.gt.f64 p10,rd74,0d3C55810624DD2F1B;selp.f64 rd75,0d3C55810624DD2F1B,rd74,p10;"
  "mul.rn.f64 rd76,rd68,rd68;fma.rn.f64 rd77,rd76,rd73,rd66;add.rn.f64 rd78,rd75,rd77;add.rn.f64 rd79,rd60,rd78;mul.rn.f64 rd80,rd67,rd79;"
  "add.rp.f64 rd81,rd67,rd80;shl.b64 rd82,rd58,47;and.b64 rd83,rd82,9218868437227405312;add.s64 rd84,rd82,2251799813685248;and.b64 rd85,rd84,9218868437227405312;"
  "mul.rn.f64 rd86,rd81,rd83;mul.rp.f64 rd92,rd86,rd85;cvt.rni.f64.f64 rd87,rd53;setp.neu.f64 p11,rd53,rd87;setp.leu.f64 p12,rd53,0d0000000000000000;"
  "or.pred p13,p12,p11;setp.geu.f64 p14,rd53,0d4040000000000000;or.pred p15,p14,p13;@p15 bra B4;add.rn.f64 rd88,rd53,0d4338000000000000;and.b64 rd3,rd88,31;"
  "shl.b64 rd89,rd3,3;add.s64 rd4,rd48,rd89;setp.lt.u64 p16,rd3,23;ld.global.nc.b64 rd90,[rd4];selp.f64 rd92,rd90,rd92,p16;B4:mov.b64 %1,rd92;mov.b64 %0,rd91;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table4()), "l"(detail::table7()));
  return r;
}

/// `e^x - 1`, accurate near zero.
IV_DEVICE Interval<float> expm1(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table1;cvta.to.global.u64 table1,%4;.reg .pred p<6>;.reg .b32 r<83>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;setp.lt.f32 p1,r1,0fC19B43D5;selp.f32 r3,0fC19B43D5,r1,p1;setp.gt.f32 p2,r3,0f42D41A61;selp.f32 r4,0f42D41A61,r3,p2;"
  "fma.rn.f32 r5,r4,0f41B8AA3B,0f4B400FE0;add.rn.f32 r6,r5,0fCB400FE0;fma.rn.f32 r7,r6,0fBD317218,r4;mul.rn.f32 r8,r6,0f2F02E308;and.b32 r9,r5,15;"
  "mul.wide.u32 rd1,r9,4;mov.b64 rd2,table1;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r10,[rd3+64];add.rn.f32 r11,r10,r8;ld.global.nc.b32 r12,[rd3];"
  "add.rn.f32 r13,r7,r11;mov.b32 r2,a_2_0;setp.lt.f32 p3,r2,0fC19B43D5;selp.f32 r14,0fC19B43D5,r2,p3;setp.gt.f32 p4,r14,0f42D41A61;selp.f32 r15,0f42D41A61,r14,p4;"
  "fma.rn.f32 r16,r15,0f41B8AA3B,0f4B400FE0;add.rn.f32 r17,r16,0fCB400FE0;fma.rn.f32 r18,r17,0fBD317218,r15;mul.rn.f32 r19,r17,0f2F02E308;and.b32 r20,r16,15;"
  "mul.wide.u32 rd4,r20,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r21,[rd5+64];add.rn.f32 r22,r19,r21;ld.global.nc.b32 r23,[rd5];add.rn.f32 r24,r18,r22;"
  "fma.rn.f32 r25,r24,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r26,r25,r24,0f3F000000;fma.rn.f32 r27,r13,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r28,r27,r13,0f3F000000;"
  "mul.rn.f32 r29,r24,r24;shl.b32 r30,r5,18;and.b32 r31,r30,2139095040;sub.s32 r32,2130706432,r31;add.s32 r33,r30,4194304;and.b32 r34,r33,2139095040;"
  "sub.s32 r35,-16777216,r34;mul.rn.f32 r36,r32,r35;add.rn.f32 r37,r12,r36;fma.rn.f32 r38,r12,r7,r37;mul.rn.f32 r39,r13,r13;fma.rn.f32 r40,r39,r28,r11;"
  "sub.rn.f32 r41,r37,r38;fma.rn.f32 r42,r12,r7,r41;sub.rn.f32 r43,r37,r12;sub.rn.f32 r44,r37,r43;sub.rn.f32 r45,r12,r44;sub.rn.f32 r46,r36,r43;"
  "add.rn.f32 r47,r46,r45;add.rn.f32 r48,r42,r47;fma.rn.f32 r49,r12,r40,r48;abs.f32 r50,r38;mov.b32 r51,0f317DF3B6;mul.rp.f32 r52,r50,r51;sub.rn.f32 r53,r49,r52;"
  "add.rm.f32 r54,r38,r53;mul.rn.f32 r55,r54,r31;mul.rm.f32 r56,r55,r34;setp.lt.f32 p5,r56,0fBF800000;selp.f32 r57,0fBF800000,r56,p5;fma.rn.f32 r58,r29,r26,r22;"
  "shl.b32 r59,r16,18;and.b32 r60,r59,2139095040;add.s32 r61,r59,4194304;and.b32 r62,r61,2139095040;sub.s32 r63,2130706432,r60;sub.s32 r64,-16777216,r62;"
  "mul.rn.f32 r65,r63,r64;add.rn.f32 r66,r65,r23;sub.rn.f32 r67,r66,r23;sub.rn.f32 r68,r66,r67;sub.rn.f32 r69,r23,r68;sub.rn.f32 r70,r65,r67;"
  "add.rn.f32 r71,r70,r69;fma.rn.f32 r72,r23,r18,r66;sub.rn.f32 r73,r66,r72;fma.rn.f32 r74,r23,r18,r73;add.rn.f32 r75,r74,r71;fma.rn.f32 r76,r23,r58,r75;"
  "abs.f32 r77,r72;mul.rp.f32 r78,r77,r51;add.rn.f32 r79,r78,r76;add.rp.f32 r80,r72,r79;mul.rn.f32 r81,r80,r60;mul.rp.f32 r82,r81,r62;mov.b32 %1,r82;"
  "mov.b32 %0,r57;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table1()));
  return r;
}
IV_DEVICE Interval<double> expm1(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table4;cvta.to.global.u64 table4,%4;.reg .pred p<6>;.reg .b64 rd<94>;"
  "mov.b64 rd1,a_1_0;setp.lt.f64 p1,rd1,0dC043C133AB16DB99;selp.f64 rd3,0dC043C133AB16DB99,rd1,p1;setp.gt.f64 p2,rd3,0d408759B3876C6BFD;"
  "selp.f64 rd4,0d408759B3876C6BFD,rd3,p2;fma.rn.f64 rd5,rd4,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd6,rd5,0dC338000000007FE0;"
  "fma.rn.f64 rd7,rd6,0dBFA62E42FEFA39EF,rd4;mul.rn.f64 rd8,rd6,0d3C3ABC9E3B39803F;and.b64 rd9,rd5,15;shl.b64 rd10,rd9,3;mov.b64 rd11,table4;"
  "add.s64 rd12,rd11,rd10;ld.global.nc.b64 rd13,[rd12+128];sub.rn.f64 rd14,rd13,rd8;ld.global.nc.b64 rd15,[rd12];add.rn.f64 rd16,rd7,rd14;mov.b64 rd2,a_2_0;"
  "setp.lt.f64 p3,rd2,0dC043C133AB16DB99;selp.f64 rd17,0dC043C133AB16DB99,rd2,p3;setp.gt.f64 p4,rd17,0d408759B3876C6BFD;selp.f64 rd18,0d408759B3876C6BFD,rd17,p4;"
  "fma.rn.f64 rd19,rd18,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd20,rd19,0dC338000000007FE0;fma.rn.f64 rd21,rd20,0dBFA62E42FEFA39EF,rd18;"
  "mul.rn.f64 rd22,rd20,0d3C3ABC9E3B39803F;and.b64 rd23,rd19,15;shl.b64 rd24,rd23,3;add.s64 rd25,rd11,rd24;ld.global.nc.b64 rd26,[rd25+128];"
  "sub.rn.f64 rd27,rd26,rd22;ld.global.nc.b64 rd28,[rd25];add.rn.f64 rd29,rd21,rd27;fma.rn.f64 rd30,rd29,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd31,rd30,rd29,0d3F811111110854BE;fma.rn.f64 rd32,rd31,rd29,0d3FA55555554A01C4;fma.rn.f64 rd33,rd32,rd29,0d3FC5555555555559;"
  "fma.rn.f64 rd34,rd33,rd29,0d3FE0000000000003;fma.rn.f64 rd35,rd16,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd36,rd35,rd16,0d3F811111110854BE;"
  "fma.rn.f64 rd37,rd36,rd16,0d3FA55555554A01C4;fma.rn.f64 rd38,rd37,rd16,0d3FC5555555555559;fma.rn.f64 rd39,rd38,rd16,0d3FE0000000000003;"
  "mul.rn.f64 rd40,rd29,rd29;shl.b64 rd41,rd5,47;and.b64 rd42,rd41,9218868437227405312;sub.s64 rd43,9214364837600034816,rd42;add.s64 rd44,rd41,2251799813685248;"
  "and.b64 rd45,rd44,9218868437227405312;sub.s64 rd46,-9007199254740992,rd45;mul.rn.f64 rd47,rd43,rd46;add.rn.f64 rd48,rd15,rd47;fma.rn.f64 rd49,rd15,rd7,rd48;"
  "mul.rn.f64 rd50,rd16,rd16;fma.rn.f64 rd51,rd50,rd39,rd14;sub.rn.f64 rd52,rd48,rd49;fma.rn.f64 rd53,rd15,rd7,rd52;sub.rn.f64 rd54,rd48,rd15;"
  "sub.rn.f64 rd55,rd48,rd54;sub.rn.f64 rd56,rd15,rd55;sub.rn.f64 rd57,rd47,rd54;add.rn.f64 rd58,rd57,rd56;add.rn.f64 rd59,rd53,rd58;"
  "fma.rn.f64 rd60,rd15,rd51,rd59;abs.f64 rd61,rd49;mov.b64 rd62,0d3C5FBE76C8B43958;mul.rp.f64 rd63,rd61,rd62;sub.rn.f64 rd64,rd60,rd63;add.rm.f64 rd65,rd49,rd64;"
  "mul.rn.f64 rd66,rd65,rd42;mul.rm.f64 rd67,rd66,rd45;setp.lt.f64 p5,rd67,0dBFF0000000000000;selp.f64 rd68,0dBFF0000000000000,rd67,p5;"
  "fma.rn.f64 rd69,rd40,rd34,rd27;shl.b64 rd70,rd19,47;and.b64 rd71,rd70,9218868437227405312;add.s64 rd72,rd70,2251799813685248;"
  "and.b64 rd73,rd72,9218868437227405312;sub.s64 rd74,9214364837600034816,rd71;sub.s64 rd75,-9007199254740992,rd73;mul.rn.f64 rd76,rd74,rd75;"
  "add.rn.f64 rd77,rd76,rd28;sub.rn.f64 rd78,rd77,rd28;sub.rn.f64 rd79,rd77,rd78;sub.rn.f64 rd80,rd28,rd79;sub.rn.f64 rd81,rd76,rd78;add.rn.f64 rd82,rd81,rd80;"
  "fma.rn.f64 rd83,rd28,rd21,rd77;sub.rn.f64 rd84,rd77,rd83;fma.rn.f64 rd85,rd28,rd21,rd84;add.rn.f64 rd86,rd85,rd82;fma.rn.f64 rd87,rd28,rd69,rd86;"
  "abs.f64 rd88,rd83;mul.rp.f64 rd89,rd88,rd62;add.rn.f64 rd90,rd89,rd87;add.rp.f64 rd91,rd83,rd90;mul.rn.f64 rd92,rd91,rd71;mul.rp.f64 rd93,rd92,rd73;"
  "mov.b64 %1,rd93;mov.b64 %0,rd68;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table4()));
  return r;
}

/// The natural logarithm of the positive part.
IV_DEVICE Interval<float> log(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table0;cvta.to.global.u64 table0,%4;.reg .pred p<6>;.reg .b32 r<65>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;setp.lt.f32 p1,r1,0f00800000;mul.rn.f32 r3,r1,0f4B800000;selp.f32 r4,r3,r1,p1;add.s32 r5,r4,131072;and.b32 r6,r5,2139095040;"
  "sub.s32 r7,r4,r6;add.s32 r8,r7,1073741824;bfe.u32 r9,r5,18,5;mul.wide.u32 rd1,r9,4;mov.b64 rd2,table0;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r10,[rd3];"
  "ld.global.nc.b32 r11,[rd3+128];ld.global.nc.b32 r12,[rd3+256];fma.rn.f32 r13,r8,r10,0fBF800000;mov.b32 r2,a_2_0;setp.lt.f32 p2,r2,0f00800000;"
  "mul.rn.f32 r14,r2,0f4B800000;selp.f32 r15,r14,r2,p2;add.s32 r16,r15,131072;and.b32 r17,r16,2139095040;sub.s32 r18,r15,r17;add.s32 r19,r18,1073741824;"
  "bfe.u32 r20,r16,18,5;mul.wide.u32 rd4,r20,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r21,[rd5];ld.global.nc.b32 r22,[rd5+128];ld.global.nc.b32 r23,[rd5+256];"
  "fma.rn.f32 r24,r19,r21,0fBF800000;fma.rn.f32 r25,r24,0f3E4CEA56,0fBE80130C;fma.rn.f32 r26,r25,r24,0f3EAAAAAA;fma.rn.f32 r27,r26,r24,0fBEFFFFFF;"
  "fma.rn.f32 r28,r13,0f3E4CEA56,0fBE80130C;fma.rn.f32 r29,r28,r13,0f3EAAAAAA;fma.rn.f32 r30,r29,r13,0fBEFFFFFF;shr.u32 r31,r16,23;or.b32 r32,r31,1262485504;"
  "selp.f32 r33,0f4B400097,0f4B40007F,p2;sub.rn.f32 r34,r32,r33;fma.rn.f32 r35,r34,0f3F317200,r22;add.rn.f32 r36,r24,r35;sub.rn.f32 r37,r35,r36;"
  "add.rn.f32 r38,r24,r37;fma.rn.f32 r39,r34,0f35BFBE8E,r23;shr.u32 r40,r5,23;or.b32 r41,r40,1262485504;selp.f32 r42,0f4B400097,0f4B40007F,p1;"
  "sub.rn.f32 r43,r41,r42;fma.rn.f32 r44,r43,0f3F317200,r11;add.rn.f32 r45,r13,r44;abs.f32 r46,r45;mul.rn.f32 r47,r13,r13;sub.rn.f32 r48,r44,r45;"
  "add.rn.f32 r49,r13,r48;fma.rn.f32 r50,r43,0f35BFBE8E,r12;add.rn.f32 r51,r50,r49;fma.rn.f32 r52,r47,r30,r51;fma.rn.f32 r53,r46,0fB17DF3B6,r52;"
  "add.rm.f32 r54,r45,r53;mul.rn.f32 r55,r24,r24;add.rn.f32 r56,r39,r38;fma.rn.f32 r57,r55,r27,r56;abs.f32 r58,r36;fma.rn.f32 r59,r58,0f317DF3B6,r57;"
  "add.rp.f32 r60,r36,r59;setp.gt.f32 p3,r1,0f00000000;selp.f32 r61,r54,0fFF800000,p3;setp.ne.f32 p4,r2,0f7F800000;selp.f32 r62,r60,r2,p4;"
  "setp.leu.f32 p5,r2,0f00000000;selp.f32 r63,0f7FC00000,r61,p5;selp.f32 r64,0f7FC00000,r62,p5;mov.b32 %1,r64;mov.b32 %0,r63;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table0()));
  return r;
}
IV_DEVICE Interval<double> log(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table3;cvta.to.global.u64 table3,%4;.reg .pred p<6>;.reg .b64 rd<78>;"
  "mov.b64 rd1,a_1_0;setp.lt.f64 p1,rd1,0d0010000000000000;mul.rn.f64 rd3,rd1,0d4340000000000000;selp.f64 rd4,rd3,rd1,p1;add.s64 rd5,rd4,70368744177664;"
  "and.b64 rd6,rd5,9218868437227405312;sub.s64 rd7,rd4,rd6;add.s64 rd8,rd7,4611686018427387904;shr.u64 rd9,rd5,44;and.b64 rd10,rd9,248;mov.b64 rd11,table3;"
  "add.s64 rd12,rd11,rd10;ld.global.nc.b64 rd13,[rd12];ld.global.nc.b64 rd14,[rd12+256];ld.global.nc.b64 rd15,[rd12+512];"
  "fma.rn.f64 rd16,rd8,rd13,0dBFF0000000000000;mov.b64 rd2,a_2_0;setp.lt.f64 p2,rd2,0d0010000000000000;mul.rn.f64 rd17,rd2,0d4340000000000000;"
  "selp.f64 rd18,rd17,rd2,p2;add.s64 rd19,rd18,70368744177664;and.b64 rd20,rd19,9218868437227405312;sub.s64 rd21,rd18,rd20;add.s64 rd22,rd21,4611686018427387904;"
  "shr.u64 rd23,rd19,44;and.b64 rd24,rd23,248;add.s64 rd25,rd11,rd24;ld.global.nc.b64 rd26,[rd25];ld.global.nc.b64 rd27,[rd25+256];"
  "ld.global.nc.b64 rd28,[rd25+512];fma.rn.f64 rd29,rd22,rd26,0dBFF0000000000000;fma.rn.f64 rd30,rd29,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;"
  "fma.rn.f64 rd31,rd30,rd29,0d3FC24923F83FB0CC;fma.rn.f64 rd32,rd31,rd29,0dBFC55554E648CE38;fma.rn.f64 rd33,rd32,rd29,0d3FC9999999A209E2;"
  "fma.rn.f64 rd34,rd33,rd29,0dBFD0000000023094;fma.rn.f64 rd35,rd34,rd29,0d3FD5555555555542;fma.rn.f64 rd36,rd35,rd29,0dBFDFFFFFFFFFFFFA;"
  "fma.rn.f64 rd37,rd16,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;fma.rn.f64 rd38,rd37,rd16,0d3FC24923F83FB0CC;fma.rn.f64 rd39,rd38,rd16,0dBFC55554E648CE38;"
  "fma.rn.f64 rd40,rd39,rd16,0d3FC9999999A209E2;fma.rn.f64 rd41,rd40,rd16,0dBFD0000000023094;fma.rn.f64 rd42,rd41,rd16,0d3FD5555555555542;"
  "fma.rn.f64 rd43,rd42,rd16,0dBFDFFFFFFFFFFFFA;shr.u64 rd44,rd19,52;or.b64 rd45,rd44,4843621399236968448;selp.f64 rd46,0d4338000000000434,0d43380000000003FF,p2;"
  "sub.rn.f64 rd47,rd45,rd46;fma.rn.f64 rd48,rd47,0d3FE62E42FEFA3800,rd27;add.rn.f64 rd49,rd29,rd48;sub.rn.f64 rd50,rd48,rd49;add.rn.f64 rd51,rd29,rd50;"
  "fma.rn.f64 rd52,rd47,0d3D2EF35793C76730,rd28;shr.u64 rd53,rd5,52;or.b64 rd54,rd53,4843621399236968448;selp.f64 rd55,0d4338000000000434,0d43380000000003FF,p1;"
  "sub.rn.f64 rd56,rd54,rd55;fma.rn.f64 rd57,rd56,0d3FE62E42FEFA3800,rd14;add.rn.f64 rd58,rd16,rd57;abs.f64 rd59,rd58;mul.rn.f64 rd60,rd16,rd16;"
  "sub.rn.f64 rd61,rd57,rd58;add.rn.f64 rd62,rd16,rd61;fma.rn.f64 rd63,rd56,0d3D2EF35793C76730,rd15;add.rn.f64 rd64,rd63,rd62;fma.rn.f64 rd65,rd60,rd43,rd64;"
  "fma.rn.f64 rd66,rd59,0dBC5FBE76C8B43958,rd65;add.rm.f64 rd67,rd58,rd66;mul.rn.f64 rd68,rd29,rd29;add.rn.f64 rd69,rd52,rd51;fma.rn.f64 rd70,rd68,rd36,rd69;"
  "abs.f64 rd71,rd49;fma.rn.f64 rd72,rd71,0d3C5FBE76C8B43958,rd70;add.rp.f64 rd73,rd49,rd72;setp.gt.f64 p3,rd1,0d0000000000000000;"
  "selp.f64 rd74,rd67,0dFFF0000000000000,p3;setp.ne.f64 p4,rd2,0d7FF0000000000000;selp.f64 rd75,rd73,rd2,p4;setp.leu.f64 p5,rd2,0d0000000000000000;"
  "selp.f64 rd76,0d7FF8000000000000,rd74,p5;selp.f64 rd77,0d7FF8000000000000,rd75,p5;mov.b64 %1,rd77;mov.b64 %0,rd76;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table3()));
  return r;
}

/// The base-2 logarithm of the positive part.
IV_DEVICE Interval<float> log2(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table0;cvta.to.global.u64 table0,%4;.reg .pred p<8>;.reg .b32 r<77>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;setp.lt.f32 p1,r1,0f00800000;mul.rn.f32 r3,r1,0f4B800000;selp.f32 r4,r3,r1,p1;add.s32 r5,r4,131072;and.b32 r6,r5,2139095040;"
  "sub.s32 r7,r4,r6;add.s32 r8,r7,1073741824;bfe.u32 r9,r5,18,5;mul.wide.u32 rd1,r9,4;mov.b64 rd2,table0;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r10,[rd3];"
  "ld.global.nc.b32 r11,[rd3+128];ld.global.nc.b32 r12,[rd3+256];fma.rn.f32 r13,r8,r10,0fBF800000;mov.b32 r2,a_2_0;setp.lt.f32 p2,r2,0f00800000;"
  "mul.rn.f32 r14,r2,0f4B800000;selp.f32 r15,r14,r2,p2;add.s32 r16,r15,131072;and.b32 r17,r16,2139095040;sub.s32 r18,r15,r17;add.s32 r19,r18,1073741824;"
  "bfe.u32 r20,r16,18,5;mul.wide.u32 rd4,r20,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r21,[rd5];ld.global.nc.b32 r22,[rd5+128];ld.global.nc.b32 r23,[rd5+256];"
  "fma.rn.f32 r24,r19,r21,0fBF800000;fma.rn.f32 r25,r24,0f3E4CEA56,0fBE80130C;fma.rn.f32 r26,r25,r24,0f3EAAAAAA;fma.rn.f32 r27,r26,r24,0fBEFFFFFF;"
  "fma.rn.f32 r28,r13,0f3E4CEA56,0fBE80130C;fma.rn.f32 r29,r28,r13,0f3EAAAAAA;fma.rn.f32 r30,r29,r13,0fBEFFFFFF;shr.u32 r31,r16,23;or.b32 r32,r31,1262485504;"
  "selp.f32 r33,0f4B400097,0f4B40007F,p2;sub.rn.f32 r34,r32,r33;fma.rn.f32 r35,r34,0f3F317200,r22;add.rn.f32 r36,r24,r35;sub.rn.f32 r37,r35,r36;"
  "add.rn.f32 r38,r24,r37;fma.rn.f32 r39,r34,0f35BFBE8E,r23;setp.eq.f32 p3,r13,0f00000000;shr.u32 r40,r5,23;or.b32 r41,r40,1262485504;"
  "selp.f32 r42,0f4B400097,0f4B40007F,p1;sub.rn.f32 r43,r41,r42;fma.rn.f32 r44,r43,0f3F317200,r11;add.rn.f32 r45,r13,r44;mul.rn.f32 r46,r45,0f3FB8AA3B;"
  "abs.f32 r47,r46;mul.rn.f32 r48,r13,r13;sub.rn.f32 r49,r44,r45;add.rn.f32 r50,r13,r49;fma.rn.f32 r51,r43,0f35BFBE8E,r12;add.rn.f32 r52,r51,r50;"
  "fma.rn.f32 r53,r48,r30,r52;neg.f32 r54,r46;fma.rn.f32 r55,r45,0f3FB8AA3B,r54;fma.rn.f32 r56,r45,0f32A57060,r55;fma.rn.f32 r57,r53,0f3FB8AA3B,r56;"
  "fma.rn.f32 r58,r47,0fB1D0E560,r57;add.rm.f32 r59,r46,r58;selp.f32 r60,r43,r59,p3;mul.rn.f32 r61,r24,r24;add.rn.f32 r62,r39,r38;fma.rn.f32 r63,r61,r27,r62;"
  "mul.rn.f32 r64,r36,0f3FB8AA3B;neg.f32 r65,r64;fma.rn.f32 r66,r36,0f3FB8AA3B,r65;fma.rn.f32 r67,r36,0f32A57060,r66;fma.rn.f32 r68,r63,0f3FB8AA3B,r67;"
  "abs.f32 r69,r64;fma.rn.f32 r70,r69,0f31D0E560,r68;add.rp.f32 r71,r64,r70;setp.eq.f32 p4,r24,0f00000000;selp.f32 r72,r34,r71,p4;setp.gt.f32 p5,r1,0f00000000;"
  "selp.f32 r73,r60,0fFF800000,p5;setp.ne.f32 p6,r2,0f7F800000;selp.f32 r74,r72,r2,p6;setp.leu.f32 p7,r2,0f00000000;selp.f32 r75,0f7FC00000,r73,p7;"
  "selp.f32 r76,0f7FC00000,r74,p7;mov.b32 %1,r76;mov.b32 %0,r75;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table0()));
  return r;
}
IV_DEVICE Interval<double> log2(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table3;cvta.to.global.u64 table3,%4;.reg .pred p<8>;.reg .b64 rd<90>;"
  "mov.b64 rd1,a_1_0;setp.lt.f64 p1,rd1,0d0010000000000000;mul.rn.f64 rd3,rd1,0d4340000000000000;selp.f64 rd4,rd3,rd1,p1;add.s64 rd5,rd4,70368744177664;"
  "and.b64 rd6,rd5,9218868437227405312;sub.s64 rd7,rd4,rd6;add.s64 rd8,rd7,4611686018427387904;shr.u64 rd9,rd5,44;and.b64 rd10,rd9,248;mov.b64 rd11,table3;"
  "add.s64 rd12,rd11,rd10;ld.global.nc.b64 rd13,[rd12];ld.global.nc.b64 rd14,[rd12+256];ld.global.nc.b64 rd15,[rd12+512];"
  "fma.rn.f64 rd16,rd8,rd13,0dBFF0000000000000;mov.b64 rd2,a_2_0;setp.lt.f64 p2,rd2,0d0010000000000000;mul.rn.f64 rd17,rd2,0d4340000000000000;"
  "selp.f64 rd18,rd17,rd2,p2;add.s64 rd19,rd18,70368744177664;and.b64 rd20,rd19,9218868437227405312;sub.s64 rd21,rd18,rd20;add.s64 rd22,rd21,4611686018427387904;"
  "shr.u64 rd23,rd19,44;and.b64 rd24,rd23,248;add.s64 rd25,rd11,rd24;ld.global.nc.b64 rd26,[rd25];ld.global.nc.b64 rd27,[rd25+256];"
  "ld.global.nc.b64 rd28,[rd25+512];fma.rn.f64 rd29,rd22,rd26,0dBFF0000000000000;fma.rn.f64 rd30,rd29,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;"
  "fma.rn.f64 rd31,rd30,rd29,0d3FC24923F83FB0CC;fma.rn.f64 rd32,rd31,rd29,0dBFC55554E648CE38;fma.rn.f64 rd33,rd32,rd29,0d3FC9999999A209E2;"
  "fma.rn.f64 rd34,rd33,rd29,0dBFD0000000023094;fma.rn.f64 rd35,rd34,rd29,0d3FD5555555555542;fma.rn.f64 rd36,rd35,rd29,0dBFDFFFFFFFFFFFFA;"
  "fma.rn.f64 rd37,rd16,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;fma.rn.f64 rd38,rd37,rd16,0d3FC24923F83FB0CC;fma.rn.f64 rd39,rd38,rd16,0dBFC55554E648CE38;"
  "fma.rn.f64 rd40,rd39,rd16,0d3FC9999999A209E2;fma.rn.f64 rd41,rd40,rd16,0dBFD0000000023094;fma.rn.f64 rd42,rd41,rd16,0d3FD5555555555542;"
  "fma.rn.f64 rd43,rd42,rd16,0dBFDFFFFFFFFFFFFA;shr.u64 rd44,rd19,52;or.b64 rd45,rd44,4843621399236968448;selp.f64 rd46,0d4338000000000434,0d43380000000003FF,p2;"
  "sub.rn.f64 rd47,rd45,rd46;fma.rn.f64 rd48,rd47,0d3FE62E42FEFA3800,rd27;add.rn.f64 rd49,rd29,rd48;sub.rn.f64 rd50,rd48,rd49;add.rn.f64 rd51,rd29,rd50;"
  "fma.rn.f64 rd52,rd47,0d3D2EF35793C76730,rd28;setp.eq.f64 p3,rd16,0d0000000000000000;shr.u64 rd53,rd5,52;or.b64 rd54,rd53,4843621399236968448;"
  "selp.f64 rd55,0d4338000000000434,0d43380000000003FF,p1;sub.rn.f64 rd56,rd54,rd55;fma.rn.f64 rd57,rd56,0d3FE62E42FEFA3800,rd14;add.rn.f64 rd58,rd16,rd57;"
  "mul.rn.f64 rd59,rd58,0d3FF71547652B82FE;abs.f64 rd60,rd59;mul.rn.f64 rd61,rd16,rd16;sub.rn.f64 rd62,rd57,rd58;add.rn.f64 rd63,rd16,rd62;"
  "fma.rn.f64 rd64,rd56,0d3D2EF35793C76730,rd15;add.rn.f64 rd65,rd64,rd63;fma.rn.f64 rd66,rd61,rd43,rd65;neg.f64 rd67,rd59;"
  "fma.rn.f64 rd68,rd58,0d3FF71547652B82FE,rd67;fma.rn.f64 rd69,rd58,0d3C7777D0FFDA0D24,rd68;fma.rn.f64 rd70,rd66,0d3FF71547652B82FE,rd69;"
  "fma.rn.f64 rd71,rd60,0dBC6A1CAC083126E9,rd70;add.rm.f64 rd72,rd59,rd71;selp.f64 rd73,rd56,rd72,p3;mul.rn.f64 rd74,rd29,rd29;add.rn.f64 rd75,rd52,rd51;"
  "fma.rn.f64 rd76,rd74,rd36,rd75;mul.rn.f64 rd77,rd49,0d3FF71547652B82FE;neg.f64 rd78,rd77;fma.rn.f64 rd79,rd49,0d3FF71547652B82FE,rd78;"
  "fma.rn.f64 rd80,rd49,0d3C7777D0FFDA0D24,rd79;fma.rn.f64 rd81,rd76,0d3FF71547652B82FE,rd80;abs.f64 rd82,rd77;fma.rn.f64 rd83,rd82,0d3C6A1CAC083126E9,rd81;"
  "add.rp.f64 rd84,rd77,rd83;setp.eq.f64 p4,rd29,0d0000000000000000;selp.f64 rd85,rd47,rd84,p4;setp.gt.f64 p5,rd1,0d0000000000000000;"
  "selp.f64 rd86,rd73,0dFFF0000000000000,p5;setp.ne.f64 p6,rd2,0d7FF0000000000000;selp.f64 rd87,rd85,rd2,p6;setp.leu.f64 p7,rd2,0d0000000000000000;"
  "selp.f64 rd88,0d7FF8000000000000,rd86,p7;selp.f64 rd89,0d7FF8000000000000,rd87,p7;mov.b64 %1,rd89;mov.b64 %0,rd88;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table3()));
  return r;
}

/// The base-10 logarithm of the positive part.
IV_DEVICE Interval<float> log10(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table0;cvta.to.global.u64 table0,%4;.reg .b64 table6;cvta.to.global.u64 table6,%5;"
  ".reg .pred p<8>;.reg .b32 r<85>;.reg .b64 rd<11>;mov.b32 r1,a_1_0;setp.lt.f32 p1,r1,0f00800000;mul.rn.f32 r3,r1,0f4B800000;selp.f32 r4,r3,r1,p1;"
  "add.s32 r5,r4,131072;and.b32 r6,r5,2139095040;sub.s32 r7,r4,r6;add.s32 r8,r7,1073741824;bfe.u32 r9,r5,18,5;mul.wide.u32 rd1,r9,4;mov.b64 rd2,table0;"
  "add.s64 rd3,rd2,rd1;ld.global.nc.b32 r10,[rd3];ld.global.nc.b32 r11,[rd3+128];ld.global.nc.b32 r12,[rd3+256];fma.rn.f32 r13,r8,r10,0fBF800000;mov.b32 r2,a_2_0;"
  "selp.f32 r14,0f4B400097,0f4B40007F,p1;shr.u32 r15,r5,23;or.b32 r16,r15,1262485504;sub.rn.f32 r17,r16,r14;fma.rn.f32 r18,r17,0f3F317200,r11;"
  "add.rn.f32 r19,r13,r18;mul.rn.f32 r20,r19,0f3EDE5BD9;add.rn.f32 r21,r20,0f4B400000;and.b32 r22,r21,31;mul.wide.u32 rd4,r22,4;mov.b64 rd5,table6;"
  "add.s64 rd6,rd5,rd4;ld.global.nc.b32 r23,[rd6];setp.lt.f32 p2,r2,0f00800000;mul.rn.f32 r24,r2,0f4B800000;selp.f32 r25,r24,r2,p2;add.s32 r26,r25,131072;"
  "and.b32 r27,r26,2139095040;sub.s32 r28,r25,r27;add.s32 r29,r28,1073741824;bfe.u32 r30,r26,18,5;mul.wide.u32 rd7,r30,4;add.s64 rd8,rd2,rd7;"
  "ld.global.nc.b32 r31,[rd8];ld.global.nc.b32 r32,[rd8+128];ld.global.nc.b32 r33,[rd8+256];fma.rn.f32 r34,r29,r31,0fBF800000;"
  "fma.rn.f32 r35,r34,0f3E4CEA56,0fBE80130C;fma.rn.f32 r36,r35,r34,0f3EAAAAAA;fma.rn.f32 r37,r36,r34,0fBEFFFFFF;fma.rn.f32 r38,r13,0f3E4CEA56,0fBE80130C;"
  "fma.rn.f32 r39,r38,r13,0f3EAAAAAA;fma.rn.f32 r40,r39,r13,0fBEFFFFFF;shr.u32 r41,r26,23;or.b32 r42,r41,1262485504;selp.f32 r43,0f4B400097,0f4B40007F,p2;"
  "sub.rn.f32 r44,r42,r43;fma.rn.f32 r45,r44,0f3F317200,r32;add.rn.f32 r46,r34,r45;sub.rn.f32 r47,r45,r46;add.rn.f32 r48,r34,r47;fma.rn.f32 r49,r44,0f35BFBE8E,r33;"
  "setp.eq.f32 p3,r23,r1;add.rn.f32 r50,r21,0fCB400000;abs.f32 r51,r20;mul.rn.f32 r52,r13,r13;sub.rn.f32 r53,r18,r19;add.rn.f32 r54,r13,r53;"
  "fma.rn.f32 r55,r17,0f35BFBE8E,r12;add.rn.f32 r56,r55,r54;fma.rn.f32 r57,r52,r40,r56;neg.f32 r58,r20;fma.rn.f32 r59,r19,0f3EDE5BD9,r58;"
  "fma.rn.f32 r60,r19,0fB22D91AF,r59;fma.rn.f32 r61,r57,0f3EDE5BD9,r60;fma.rn.f32 r62,r51,0fB1D0E560,r61;add.rm.f32 r63,r20,r62;selp.f32 r64,r50,r63,p3;"
  "mul.rn.f32 r65,r34,r34;add.rn.f32 r66,r49,r48;fma.rn.f32 r67,r65,r37,r66;mul.rn.f32 r68,r46,0f3EDE5BD9;neg.f32 r69,r68;fma.rn.f32 r70,r46,0f3EDE5BD9,r69;"
  "fma.rn.f32 r71,r46,0fB22D91AF,r70;fma.rn.f32 r72,r67,0f3EDE5BD9,r71;add.rn.f32 r73,r68,0f4B400000;and.b32 r74,r73,31;mul.wide.u32 rd9,r74,4;"
  "add.s64 rd10,rd5,rd9;ld.global.nc.b32 r75,[rd10];setp.eq.f32 p4,r75,r2;add.rn.f32 r76,r73,0fCB400000;abs.f32 r77,r68;fma.rn.f32 r78,r77,0f31D0E560,r72;"
  "add.rp.f32 r79,r68,r78;selp.f32 r80,r76,r79,p4;setp.gt.f32 p5,r1,0f00000000;selp.f32 r81,r64,0fFF800000,p5;setp.ne.f32 p6,r2,0f7F800000;selp.f32 r82,r80,r2,p6;"
  "setp.leu.f32 p7,r2,0f00000000;selp.f32 r83,0f7FC00000,r81,p7;selp.f32 r84,0f7FC00000,r82,p7;mov.b32 %1,r84;mov.b32 %0,r83;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table0()), "l"(detail::table6()));
  return r;
}
IV_DEVICE Interval<double> log10(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table3;cvta.to.global.u64 table3,%4;.reg .b64 table7;cvta.to.global.u64 table7,%5;"
  ".reg .pred p<8>;.reg .b64 rd<103>;mov.b64 rd1,a_1_0;setp.lt.f64 p1,rd1,0d0010000000000000;mul.rn.f64 rd3,rd1,0d4340000000000000;selp.f64 rd4,rd3,rd1,p1;"
  "add.s64 rd5,rd4,70368744177664;and.b64 rd6,rd5,9218868437227405312;sub.s64 rd7,rd4,rd6;add.s64 rd8,rd7,4611686018427387904;shr.u64 rd9,rd5,44;"
  "and.b64 rd10,rd9,248;mov.b64 rd11,table3;add.s64 rd12,rd11,rd10;ld.global.nc.b64 rd13,[rd12];ld.global.nc.b64 rd14,[rd12+256];ld.global.nc.b64 rd15,[rd12+512];"
  "fma.rn.f64 rd16,rd8,rd13,0dBFF0000000000000;mov.b64 rd2,a_2_0;selp.f64 rd17,0d4338000000000434,0d43380000000003FF,p1;shr.u64 rd18,rd5,52;"
  "or.b64 rd19,rd18,4843621399236968448;sub.rn.f64 rd20,rd19,rd17;fma.rn.f64 rd21,rd20,0d3FE62E42FEFA3800,rd14;add.rn.f64 rd22,rd16,rd21;"
  "mul.rn.f64 rd23,rd22,0d3FDBCB7B1526E50E;add.rn.f64 rd24,rd23,0d4338000000000000;and.b64 rd25,rd24,31;shl.b64 rd26,rd25,3;mov.b64 rd27,table7;"
  "add.s64 rd28,rd27,rd26;ld.global.nc.b64 rd29,[rd28];setp.lt.f64 p2,rd2,0d0010000000000000;mul.rn.f64 rd30,rd2,0d4340000000000000;selp.f64 rd31,rd30,rd2,p2;"
  "add.s64 rd32,rd31,70368744177664;and.b64 rd33,rd32,9218868437227405312;sub.s64 rd34,rd31,rd33;add.s64 rd35,rd34,4611686018427387904;shr.u64 rd36,rd32,44;"
  "and.b64 rd37,rd36,248;add.s64 rd38,rd11,rd37;ld.global.nc.b64 rd39,[rd38];ld.global.nc.b64 rd40,[rd38+256];ld.global.nc.b64 rd41,[rd38+512];"
  "fma.rn.f64 rd42,rd35,rd39,0dBFF0000000000000;fma.rn.f64 rd43,rd42,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;fma.rn.f64 rd44,rd43,rd42,0d3FC24923F83FB0CC;"
  "fma.rn.f64 rd45,rd44,rd42,0dBFC55554E648CE38;fma.rn.f64 rd46,rd45,rd42,0d3FC9999999A209E2;fma.rn.f64 rd47,rd46,rd42,0dBFD0000000023094;"
  "fma.rn.f64 rd48,rd47,rd42,0d3FD5555555555542;fma.rn.f64 rd49,rd48,rd42,0dBFDFFFFFFFFFFFFA;fma.rn.f64 rd50,rd16,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;"
  "fma.rn.f64 rd51,rd50,rd16,0d3FC24923F83FB0CC;fma.rn.f64 rd52,rd51,rd16,0dBFC55554E648CE38;fma.rn.f64 rd53,rd52,rd16,0d3FC9999999A209E2;"
  "fma.rn.f64 rd54,rd53,rd16,0dBFD0000000023094;fma.rn.f64 rd55,rd54,rd16,0d3FD5555555555542;fma.rn.f64 rd56,rd55,rd16,0dBFDFFFFFFFFFFFFA;shr.u64 rd57,rd32,52;"
  "or.b64 rd58,rd57,4843621399236968448;selp.f64 rd59,0d4338000000000434,0d43380000000003FF,p2;sub.rn.f64 rd60,rd58,rd59;"
  "fma.rn.f64 rd61,rd60,0d3FE62E42FEFA3800,rd40;add.rn.f64 rd62,rd42,rd61;sub.rn.f64 rd63,rd61,rd62;add.rn.f64 rd64,rd42,rd63;"
  "fma.rn.f64 rd65,rd60,0d3D2EF35793C76730,rd41;setp.eq.f64 p3,rd29,rd1;add.rn.f64 rd66,rd24,0dC338000000000000;abs.f64 rd67,rd23;mul.rn.f64 rd68,rd16,rd16;"
  "sub.rn.f64 rd69,rd21,rd22;add.rn.f64 rd70,rd16,rd69;fma.rn.f64 rd71,rd20,0d3D2EF35793C76730,rd15;add.rn.f64 rd72,rd71,rd70;fma.rn.f64 rd73,rd68,rd56,rd72;"
  "neg.f64 rd74,rd23;fma.rn.f64 rd75,rd22,0d3FDBCB7B1526E50E,rd74;fma.rn.f64 rd76,rd22,0d3C695355BAAAFAD3,rd75;fma.rn.f64 rd77,rd73,0d3FDBCB7B1526E50E,rd76;"
  "fma.rn.f64 rd78,rd67,0dBC6A1CAC083126E9,rd77;add.rm.f64 rd79,rd23,rd78;selp.f64 rd80,rd66,rd79,p3;mul.rn.f64 rd81,rd42,rd42;add.rn.f64 rd82,rd65,rd64;"
  "fma.rn.f64 rd83,rd81,rd49,rd82;mul.rn.f64 rd84,rd62,0d3FDBCB7B1526E50E;neg.f64 rd85,rd84;fma.rn.f64 rd86,rd62,0d3FDBCB7B1526E50E,rd85;"
  "fma.rn.f64 rd87,rd62,0d3C695355BAAAFAD3,rd86;fma.rn.f64 rd88,rd83,0d3FDBCB7B1526E50E,rd87;add.rn.f64 rd89,rd84,0d4338000000000000;and.b64 rd90,rd89,31;"
  "shl.b64 rd91,rd90,3;add.s64 rd92,rd27,rd91;ld.global.nc.b64 rd93,[rd92];setp.eq.f64 p4,rd93,rd2;add.rn.f64 rd94,rd89,0dC338000000000000;abs.f64 rd95,rd84;"
  "fma.rn.f64 rd96,rd95,0d3C6A1CAC083126E9,rd88;add.rp.f64 rd97,rd84,rd96;selp.f64 rd98,rd94,rd97,p4;setp.gt.f64 p5,rd1,0d0000000000000000;"
  "selp.f64 rd99,rd80,0dFFF0000000000000,p5;setp.ne.f64 p6,rd2,0d7FF0000000000000;selp.f64 rd100,rd98,rd2,p6;setp.leu.f64 p7,rd2,0d0000000000000000;"
  "selp.f64 rd101,0d7FF8000000000000,rd99,p7;selp.f64 rd102,0d7FF8000000000000,rd100,p7;mov.b64 %1,rd102;mov.b64 %0,rd101;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table3()), "l"(detail::table7()));
  return r;
}

/// `ln(1 + x)` of the part above -1, accurate near zero.
IV_DEVICE Interval<float> log1p(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table0;cvta.to.global.u64 table0,%4;.reg .pred p<4>;.reg .b32 r<88>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;add.rn.f32 r3,r1,0f3F800000;add.rn.f32 r4,r3,0fBF800000;sub.rn.f32 r5,r4,r3;add.rn.f32 r6,r5,0f3F800000;sub.rn.f32 r7,r1,r4;"
  "add.rn.f32 r8,r7,r6;add.s32 r9,r3,131072;and.b32 r10,r9,2139095040;sub.s32 r11,r3,r10;add.s32 r12,r11,1073741824;bfe.u32 r13,r9,18,5;mul.wide.u32 rd1,r13,4;"
  "mov.b64 rd2,table0;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r14,[rd3];ld.global.nc.b32 r15,[rd3+128];ld.global.nc.b32 r16,[rd3+256];"
  "fma.rn.f32 r17,r12,r14,0fBF800000;xor.b32 r18,r10,2139095040;mul.rn.f32 r19,r14,r18;mul.rn.f32 r20,r8,r19;add.rn.f32 r21,r17,r20;mov.b32 r2,a_2_0;"
  "add.rn.f32 r22,r2,0f3F800000;add.rn.f32 r23,r22,0fBF800000;sub.rn.f32 r24,r23,r22;add.rn.f32 r25,r24,0f3F800000;sub.rn.f32 r26,r2,r23;add.rn.f32 r27,r26,r25;"
  "add.s32 r28,r22,131072;and.b32 r29,r28,2139095040;sub.s32 r30,r22,r29;add.s32 r31,r30,1073741824;bfe.u32 r32,r28,18,5;mul.wide.u32 rd4,r32,4;"
  "add.s64 rd5,rd2,rd4;ld.global.nc.b32 r33,[rd5];ld.global.nc.b32 r34,[rd5+128];ld.global.nc.b32 r35,[rd5+256];fma.rn.f32 r36,r31,r33,0fBF800000;"
  "xor.b32 r37,r29,2139095040;mul.rn.f32 r38,r33,r37;mul.rn.f32 r39,r27,r38;add.rn.f32 r40,r36,r39;fma.rn.f32 r41,r40,0f3E4CEA56,0fBE80130C;"
  "fma.rn.f32 r42,r41,r40,0f3EAAAAAA;fma.rn.f32 r43,r42,r40,0fBEFFFFFF;fma.rn.f32 r44,r21,0f3E4CEA56,0fBE80130C;fma.rn.f32 r45,r44,r21,0f3EAAAAAA;"
  "fma.rn.f32 r46,r45,r21,0fBEFFFFFF;shr.u32 r47,r28,23;or.b32 r48,r47,1262485504;add.rn.f32 r49,r48,0fCB40007F;fma.rn.f32 r50,r49,0f3F317200,r34;"
  "add.rn.f32 r51,r50,r40;sub.rn.f32 r52,r50,r51;add.rn.f32 r53,r40,r52;fma.rn.f32 r54,r49,0f35BFBE8E,r35;sub.rn.f32 r55,r36,r40;add.rn.f32 r56,r39,r55;"
  "add.rn.f32 r57,r54,r56;shr.u32 r58,r9,23;or.b32 r59,r58,1262485504;add.rn.f32 r60,r59,0fCB40007F;fma.rn.f32 r61,r60,0f3F317200,r15;add.rn.f32 r62,r61,r21;"
  "mul.rn.f32 r63,r21,r21;sub.rn.f32 r64,r61,r62;add.rn.f32 r65,r21,r64;fma.rn.f32 r66,r60,0f35BFBE8E,r16;sub.rn.f32 r67,r17,r21;add.rn.f32 r68,r20,r67;"
  "add.rn.f32 r69,r66,r68;add.rn.f32 r70,r65,r69;fma.rn.f32 r71,r63,r46,r70;abs.f32 r72,r62;mov.b32 r73,0f31D0E560;mul.rp.f32 r74,r72,r73;sub.rn.f32 r75,r71,r74;"
  "add.rm.f32 r76,r62,r75;mul.rn.f32 r77,r40,r40;add.rn.f32 r78,r53,r57;fma.rn.f32 r79,r77,r43,r78;abs.f32 r80,r51;mul.rp.f32 r81,r80,r73;add.rn.f32 r82,r81,r79;"
  "add.rp.f32 r83,r51,r82;setp.gt.f32 p1,r1,0fBF800000;selp.f32 r84,r76,0fFF800000,p1;setp.ne.f32 p2,r2,0f7F800000;selp.f32 r85,r83,r2,p2;"
  "setp.leu.f32 p3,r2,0fBF800000;selp.f32 r86,0f7FC00000,r84,p3;selp.f32 r87,0f7FC00000,r85,p3;mov.b32 %1,r87;mov.b32 %0,r86;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table0()));
  return r;
}
IV_DEVICE Interval<double> log1p(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table3;cvta.to.global.u64 table3,%4;.reg .pred p<4>;.reg .b64 rd<101>;"
  "mov.b64 rd1,a_1_0;add.rn.f64 rd3,rd1,0d3FF0000000000000;add.rn.f64 rd4,rd3,0dBFF0000000000000;sub.rn.f64 rd5,rd4,rd3;add.rn.f64 rd6,rd5,0d3FF0000000000000;"
  "sub.rn.f64 rd7,rd1,rd4;add.rn.f64 rd8,rd7,rd6;add.s64 rd9,rd3,70368744177664;and.b64 rd10,rd9,9218868437227405312;sub.s64 rd11,rd3,rd10;"
  "add.s64 rd12,rd11,4611686018427387904;shr.u64 rd13,rd9,44;and.b64 rd14,rd13,248;mov.b64 rd15,table3;add.s64 rd16,rd15,rd14;ld.global.nc.b64 rd17,[rd16];"
  "ld.global.nc.b64 rd18,[rd16+256];ld.global.nc.b64 rd19,[rd16+512];fma.rn.f64 rd20,rd12,rd17,0dBFF0000000000000;xor.b64 rd21,rd10,9218868437227405312;"
  "mul.rn.f64 rd22,rd17,rd21;mul.rn.f64 rd23,rd8,rd22;add.rn.f64 rd24,rd20,rd23;mov.b64 rd2,a_2_0;add.rn.f64 rd25,rd2,0d3FF0000000000000;"
  "add.rn.f64 rd26,rd25,0dBFF0000000000000;sub.rn.f64 rd27,rd26,rd25;add.rn.f64 rd28,rd27,0d3FF0000000000000;sub.rn.f64 rd29,rd2,rd26;add.rn.f64 rd30,rd29,rd28;"
  "add.s64 rd31,rd25,70368744177664;and.b64 rd32,rd31,9218868437227405312;sub.s64 rd33,rd25,rd32;add.s64 rd34,rd33,4611686018427387904;shr.u64 rd35,rd31,44;"
  "and.b64 rd36,rd35,248;add.s64 rd37,rd15,rd36;ld.global.nc.b64 rd38,[rd37];ld.global.nc.b64 rd39,[rd37+256];ld.global.nc.b64 rd40,[rd37+512];"
  "fma.rn.f64 rd41,rd34,rd38,0dBFF0000000000000;xor.b64 rd42,rd32,9218868437227405312;mul.rn.f64 rd43,rd38,rd42;mul.rn.f64 rd44,rd30,rd43;"
  "add.rn.f64 rd45,rd41,rd44;fma.rn.f64 rd46,rd45,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;fma.rn.f64 rd47,rd46,rd45,0d3FC24923F83FB0CC;"
  "fma.rn.f64 rd48,rd47,rd45,0dBFC55554E648CE38;fma.rn.f64 rd49,rd48,rd45,0d3FC9999999A209E2;fma.rn.f64 rd50,rd49,rd45,0dBFD0000000023094;"
  "fma.rn.f64 rd51,rd50,rd45,0d3FD5555555555542;fma.rn.f64 rd52,rd51,rd45,0dBFDFFFFFFFFFFFFA;fma.rn.f64 rd53,rd24,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;"
  "fma.rn.f64 rd54,rd53,rd24,0d3FC24923F83FB0CC;fma.rn.f64 rd55,rd54,rd24,0dBFC55554E648CE38;fma.rn.f64 rd56,rd55,rd24,0d3FC9999999A209E2;"
  "fma.rn.f64 rd57,rd56,rd24,0dBFD0000000023094;fma.rn.f64 rd58,rd57,rd24,0d3FD5555555555542;fma.rn.f64 rd59,rd58,rd24,0dBFDFFFFFFFFFFFFA;shr.u64 rd60,rd31,52;"
  "or.b64 rd61,rd60,4843621399236968448;add.rn.f64 rd62,rd61,0dC3380000000003FF;fma.rn.f64 rd63,rd62,0d3FE62E42FEFA3800,rd39;add.rn.f64 rd64,rd63,rd45;"
  "sub.rn.f64 rd65,rd63,rd64;add.rn.f64 rd66,rd45,rd65;fma.rn.f64 rd67,rd62,0d3D2EF35793C76730,rd40;sub.rn.f64 rd68,rd41,rd45;add.rn.f64 rd69,rd44,rd68;"
  "add.rn.f64 rd70,rd67,rd69;shr.u64 rd71,rd9,52;or.b64 rd72,rd71,4843621399236968448;add.rn.f64 rd73,rd72,0dC3380000000003FF;"
  "fma.rn.f64 rd74,rd73,0d3FE62E42FEFA3800,rd18;add.rn.f64 rd75,rd74,rd24;mul.rn.f64 rd76,rd24,rd24;sub.rn.f64 rd77,rd74,rd75;add.rn.f64 rd78,rd24,rd77;"
  "fma.rn.f64 rd79,rd73,0d3D2EF35793C76730,rd19;sub.rn.f64 rd80,rd20,rd24;add.rn.f64 rd81,rd23,rd80;add.rn.f64 rd82,rd79,rd81;add.rn.f64 rd83,rd78,rd82;"
  "fma.rn.f64 rd84,rd76,rd59,rd83;abs.f64 rd85,rd75;mov.b64 rd86,0d3C6A1CAC083126E9;mul.rp.f64 rd87,rd85,rd86;sub.rn.f64 rd88,rd84,rd87;add.rm.f64 rd89,rd75,rd88;"
  "mul.rn.f64 rd90,rd45,rd45;add.rn.f64 rd91,rd66,rd70;fma.rn.f64 rd92,rd90,rd52,rd91;abs.f64 rd93,rd64;mul.rp.f64 rd94,rd93,rd86;add.rn.f64 rd95,rd94,rd92;"
  "add.rp.f64 rd96,rd64,rd95;setp.gt.f64 p1,rd1,0dBFF0000000000000;selp.f64 rd97,rd89,0dFFF0000000000000,p1;setp.ne.f64 p2,rd2,0d7FF0000000000000;"
  "selp.f64 rd98,rd96,rd2,p2;setp.leu.f64 p3,rd2,0dBFF0000000000000;selp.f64 rd99,0d7FF8000000000000,rd97,p3;selp.f64 rd100,0d7FF8000000000000,rd98,p3;"
  "mov.b64 %1,rd100;mov.b64 %0,rd99;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table3()));
  return r;
}

/// The sine.
IV_DEVICE Interval<float> sin(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table8;cvta.to.global.u64 table8,%4;.reg .b64 table10;"
  "cvta.to.global.u64 table10,%5;.reg .pred p<19>;.reg .b32 r<117>;.reg .b64 rd<6>;mov.b32 r3,a_1_0;mov.b32 r4,a_2_0;fma.rn.f32 r5,r3,0f40A2F983,0f4B400000;"
  "add.rn.f32 r113,r5,0fCB400000;fma.rn.f32 r6,r113,0fBE490FDB,r3;mul.rn.f32 r7,r113,0f31BBBD2E;add.rn.f32 r111,r6,r7;sub.rn.f32 r8,r6,r111;"
  "fma.rn.f32 r9,r113,0f31BBBD2E,r8;fma.rn.f32 r112,r113,0f25772CED,r9;fma.rn.f32 r10,r4,0f40A2F983,0f4B400000;add.rn.f32 r116,r10,0fCB400000;"
  "fma.rn.f32 r11,r116,0fBE490FDB,r4;mul.rn.f32 r12,r116,0f31BBBD2E;add.rn.f32 r114,r11,r12;sub.rn.f32 r13,r11,r114;fma.rn.f32 r14,r116,0f31BBBD2E,r13;"
  "fma.rn.f32 r115,r116,0f25772CED,r14;setp.geu.f32 p3,r3,0fC6800000;setp.leu.f32 p4,r4,0f46800000;and.pred p5,p3,p4;@p5 bra B10;bra.uni B1;B10:"
  "add.rn.f32 r34,r113,0f4B400000;and.b32 r35,r34,15;mul.wide.u32 rd1,r35,4;mov.b64 rd2,table8;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r36,[rd3];"
  "ld.global.nc.b32 r37,[rd3+64];ld.global.nc.b32 r38,[rd3+128];ld.global.nc.b32 r39,[rd3+192];mul.rn.f32 r40,r111,r111;fma.rn.f32 r41,r40,0f3C087C5D,0fBE2AAAAA;"
  "fma.rn.f32 r42,r40,0f3D2A9698,0fBEFFFFFE;add.rn.f32 r43,r116,0f4B400000;and.b32 r44,r43,15;mul.wide.u32 rd4,r44,4;add.s64 rd5,rd2,rd4;"
  "ld.global.nc.b32 r45,[rd5];ld.global.nc.b32 r46,[rd5+64];ld.global.nc.b32 r47,[rd5+128];ld.global.nc.b32 r48,[rd5+192];mul.rn.f32 r49,r114,r114;"
  "fma.rn.f32 r50,r49,0f3C087C5D,0fBE2AAAAA;fma.rn.f32 r51,r49,0f3D2A9698,0fBEFFFFFE;mul.rn.f32 r52,r114,r49;fma.rn.f32 r53,r52,r50,r115;shl.b32 r54,r34,27;"
  "and.b32 r55,r54,-2147483648;mul.rn.f32 r56,r40,r42;mul.rn.f32 r57,r111,r40;fma.rn.f32 r58,r57,r41,r112;fma.rn.f32 r59,r38,r111,r36;sub.rn.f32 r60,r36,r59;"
  "fma.rn.f32 r61,r38,r111,r60;add.rn.f32 r62,r37,r61;fma.rn.f32 r63,r39,r111,r62;fma.rn.f32 r64,r38,r58,r63;fma.rn.f32 r65,r36,r56,r64;xor.b32 r66,r55,r65;"
  "xor.b32 r67,r55,r59;mul.rn.f32 r68,r49,r51;fma.rn.f32 r69,r47,r114,r45;sub.rn.f32 r70,r45,r69;fma.rn.f32 r71,r47,r114,r70;add.rn.f32 r72,r46,r71;"
  "fma.rn.f32 r73,r48,r114,r72;fma.rn.f32 r74,r47,r53,r73;fma.rn.f32 r75,r45,r68,r74;shl.b32 r76,r43,27;and.b32 r77,r76,-2147483648;xor.b32 r78,r77,r69;"
  "xor.b32 r79,r77,r75;abs.f32 r80,r67;mov.b32 r81,0f31BC6A7F;mul.rp.f32 r82,r80,r81;abs.f32 r83,r78;mul.rp.f32 r84,r83,r81;sub.rn.f32 r85,r66,r82;"
  "add.rm.f32 r86,r67,r85;sub.rn.f32 r87,r79,r84;add.rm.f32 r88,r78,r87;min.f32 r89,r86,r88;add.rn.f32 r90,r82,r66;add.rp.f32 r91,r67,r90;add.rn.f32 r92,r84,r79;"
  "add.rp.f32 r93,r78,r92;max.f32 r94,r91,r93;setp.lt.f32 p12,r111,0f00000000;selp.f32 r95,0fBD000000,0f3D000000,p12;fma.rn.f32 r96,r113,0f3D800000,r95;"
  "add.rn.f32 r97,r96,0f4B400000;setp.lt.f32 p13,r114,0f00000000;selp.f32 r98,0fBD000000,0f3D000000,p13;fma.rn.f32 r99,r116,0f3D800000,r98;"
  "add.rn.f32 r100,r99,0f4B400000;sub.rn.f32 r101,r100,r97;and.b32 r102,r97,1;setp.ne.b32 p14,r102,0;setp.gt.f32 p15,r101,0f00000000;"
  "setp.gt.f32 p16,r101,0f3F800000;setp.lt.f32 p17,r89,0fBF800000;setp.gt.f32 p18,r94,0f3F800000;selp.b32 r103,-1082130432,r89,p17;"
  "selp.b32 r104,-1082130432,r103,p15;selp.b32 r105,r104,r103,p14;selp.b32 r106,-1082130432,r105,p16;selp.b32 r107,1065353216,r94,p18;"
  "selp.b32 r108,r107,1065353216,p14;selp.b32 r109,r108,r107,p15;selp.b32 r110,1065353216,r109,p16;mov.b32 %1,r110;mov.b32 %0,r106;bra Bend;B1:"
  "sub.rn.f32 r15,r4,r3;mul.rn.f32 r1,r15,0f40A2F983;setp.lt.f32 p6,r1,0f42200000;abs.f32 r16,r3;setp.gt.f32 p7,r16,0f46800000;and.pred p1,p7,p6;not.pred p8,p1;"
  "@p8 bra B3;bra.uni B2;B3:@p8 bra B5;bra.uni B4;B5:and.b32 r19,r112,31;or.b32 r20,r19,1262485504;add.rn.f32 r21,r20,0fCB400000;abs.f32 r22,r4;"
  "setp.gt.f32 p9,r22,0f46800000;and.pred p2,p9,p6;not.pred p10,p2;@p10 bra B7;bra.uni B6;B7:selp.f32 r2,r21,r113,p1;@p10 bra B9;bra.uni B8;B9:and.b32 r25,r115,31;"
  "or.b32 r26,r25,1262485504;add.rn.f32 r27,r26,0fCB400000;selp.f32 r28,r27,r116,p2;sub.rn.f32 r29,r2,r28;add.rn.f32 r30,r1,r29;mul.rn.f32 r31,r30,0f3D000000;"
  "cvt.rni.f32.f32 r32,r31;fma.rn.f32 r33,r32,0f42000000,r28;setp.ge.f32 p11,r1,0f42200000;selp.f32 r113,0f00000000,r2,p11;selp.f32 r111,0f00000000,r111,p11;"
  "selp.f32 r112,0f80000000,r112,p11;selp.f32 r116,0f42200000,r33,p11;selp.f32 r114,0f00000000,r114,p11;selp.f32 r115,0f80000000,r115,p11;bra.uni B10;B2:{"
  ".reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r3;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r111,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r17,part;}}bra.uni B3;B4:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r3;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r18,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r112,part;}}bra.uni B5;B6:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r4;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r114,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r23,part;}}bra.uni B7;B8:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r4;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r24,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r115,part;}}bra.uni B9;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table8()), "l"(detail::table10()));
  return r;
}
IV_DEVICE Interval<double> sin(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table11;cvta.to.global.u64 table11,%4;.reg .b64 table10;"
  "cvta.to.global.u64 table10,%5;.reg .pred p<21>;.reg .b64 rd<130>;mov.b64 rd3,a_1_0;mov.b64 rd4,a_2_0;fma.rn.f64 rd5,rd3,0d40145F306DC9C883,0d4338000000000000;"
  "add.rn.f64 rd126,rd5,0dC338000000000000;fma.rn.f64 rd6,rd126,0dBFC921FB54442D18,rd3;mul.rn.f64 rd7,rd126,0dBC61A62633145C07;add.rn.f64 rd124,rd6,rd7;"
  "sub.rn.f64 rd8,rd6,rd124;fma.rn.f64 rd9,rd126,0dBC61A62633145C07,rd8;fma.rn.f64 rd125,rd126,0d38EF1976B7ED8FBC,rd9;"
  "fma.rn.f64 rd10,rd4,0d40145F306DC9C883,0d4338000000000000;add.rn.f64 rd129,rd10,0dC338000000000000;fma.rn.f64 rd11,rd129,0dBFC921FB54442D18,rd4;"
  "mul.rn.f64 rd12,rd129,0dBC61A62633145C07;add.rn.f64 rd127,rd11,rd12;sub.rn.f64 rd13,rd11,rd127;fma.rn.f64 rd14,rd129,0dBC61A62633145C07,rd13;"
  "fma.rn.f64 rd128,rd129,0d38EF1976B7ED8FBC,rd14;setp.geu.f64 p3,rd3,0dC230000000000000;setp.leu.f64 p4,rd4,0d4230000000000000;and.pred p5,p3,p4;@p5 bra B10;"
  "bra.uni B1;B10:add.rn.f64 rd34,rd126,0d4338000000000000;and.b64 rd35,rd34,15;shl.b64 rd36,rd35,3;mov.b64 rd37,table11;add.s64 rd38,rd37,rd36;"
  "ld.global.nc.b64 rd39,[rd38];ld.global.nc.b64 rd40,[rd38+128];ld.global.nc.b64 rd41,[rd38+256];ld.global.nc.b64 rd42,[rd38+384];mul.rn.f64 rd43,rd124,rd124;"
  "add.rn.f64 rd44,rd129,0d4338000000000000;and.b64 rd45,rd44,15;shl.b64 rd46,rd45,3;add.s64 rd47,rd37,rd46;ld.global.nc.b64 rd48,[rd47];"
  "ld.global.nc.b64 rd49,[rd47+128];ld.global.nc.b64 rd50,[rd47+256];ld.global.nc.b64 rd51,[rd47+384];mul.rn.f64 rd52,rd127,rd127;"
  "fma.rn.f64 rd53,rd52,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd54,rd53,rd52,0d3FA555555554F671;fma.rn.f64 rd55,rd54,rd52,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd56,rd52,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd57,rd56,rd52,0d3F8111111110F58E;fma.rn.f64 rd58,rd57,rd52,0dBFC5555555555555;"
  "fma.rn.f64 rd59,rd43,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd60,rd59,rd43,0d3FA555555554F671;fma.rn.f64 rd61,rd60,rd43,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd62,rd43,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd63,rd62,rd43,0d3F8111111110F58E;fma.rn.f64 rd64,rd63,rd43,0dBFC5555555555555;"
  "mul.rn.f64 rd65,rd127,rd52;fma.rn.f64 rd66,rd65,rd58,rd128;shl.b64 rd67,rd34,59;and.b64 rd68,rd67,-9223372036854775808;mul.rn.f64 rd69,rd43,rd61;"
  "mul.rn.f64 rd70,rd124,rd43;fma.rn.f64 rd71,rd70,rd64,rd125;fma.rn.f64 rd72,rd41,rd124,rd39;sub.rn.f64 rd73,rd39,rd72;fma.rn.f64 rd74,rd41,rd124,rd73;"
  "add.rn.f64 rd75,rd40,rd74;fma.rn.f64 rd76,rd42,rd124,rd75;fma.rn.f64 rd77,rd41,rd71,rd76;fma.rn.f64 rd78,rd39,rd69,rd77;xor.b64 rd79,rd68,rd78;"
  "xor.b64 rd80,rd68,rd72;mul.rn.f64 rd81,rd52,rd55;fma.rn.f64 rd82,rd50,rd127,rd48;sub.rn.f64 rd83,rd48,rd82;fma.rn.f64 rd84,rd50,rd127,rd83;"
  "add.rn.f64 rd85,rd49,rd84;fma.rn.f64 rd86,rd51,rd127,rd85;fma.rn.f64 rd87,rd50,rd66,rd86;fma.rn.f64 rd88,rd48,rd81,rd87;shl.b64 rd89,rd44,59;"
  "and.b64 rd90,rd89,-9223372036854775808;xor.b64 rd91,rd90,rd82;xor.b64 rd92,rd90,rd88;abs.f64 rd93,rd80;mov.b64 rd94,0d3C678D4FDF3B645A;"
  "mul.rp.f64 rd95,rd93,rd94;abs.f64 rd96,rd91;mul.rp.f64 rd97,rd96,rd94;sub.rn.f64 rd98,rd79,rd95;add.rm.f64 rd99,rd80,rd98;sub.rn.f64 rd100,rd92,rd97;"
  "add.rm.f64 rd101,rd91,rd100;setp.lt.f64 p12,rd101,rd99;selp.f64 rd102,rd101,rd99,p12;add.rn.f64 rd103,rd95,rd79;add.rp.f64 rd104,rd80,rd103;"
  "add.rn.f64 rd105,rd97,rd92;add.rp.f64 rd106,rd91,rd105;setp.lt.f64 p13,rd104,rd106;selp.f64 rd107,rd106,rd104,p13;setp.lt.f64 p14,rd124,0d0000000000000000;"
  "selp.f64 rd108,0dBFA0000000000000,0d3FA0000000000000,p14;fma.rn.f64 rd109,rd126,0d3FB0000000000000,rd108;add.rn.f64 rd110,rd109,0d4338000000000000;"
  "setp.lt.f64 p15,rd127,0d0000000000000000;selp.f64 rd111,0dBFA0000000000000,0d3FA0000000000000,p15;fma.rn.f64 rd112,rd129,0d3FB0000000000000,rd111;"
  "add.rn.f64 rd113,rd112,0d4338000000000000;sub.rn.f64 rd114,rd113,rd110;and.b64 rd115,rd110,1;setp.ne.b64 p16,rd115,0;setp.gt.f64 p17,rd114,0d0000000000000000;"
  "setp.gt.f64 p18,rd114,0d3FF0000000000000;setp.lt.f64 p19,rd102,0dBFF0000000000000;setp.gt.f64 p20,rd107,0d3FF0000000000000;"
  "selp.b64 rd116,-4616189618054758400,rd102,p19;selp.b64 rd117,-4616189618054758400,rd116,p17;selp.b64 rd118,rd117,rd116,p16;"
  "selp.b64 rd119,-4616189618054758400,rd118,p18;selp.b64 rd120,4607182418800017408,rd107,p20;selp.b64 rd121,rd120,4607182418800017408,p16;"
  "selp.b64 rd122,rd121,rd120,p17;selp.b64 rd123,4607182418800017408,rd122,p18;mov.b64 %1,rd123;mov.b64 %0,rd119;bra Bend;B1:sub.rn.f64 rd15,rd4,rd3;"
  "mul.rn.f64 rd1,rd15,0d40145F306DC9C883;setp.lt.f64 p6,rd1,0d4044000000000000;abs.f64 rd16,rd3;setp.gt.f64 p7,rd16,0d4230000000000000;and.pred p1,p7,p6;"
  "not.pred p8,p1;@p8 bra B3;bra.uni B2;B3:@p8 bra B5;bra.uni B4;B5:and.b64 rd19,rd125,31;or.b64 rd20,rd19,4843621399236968448;"
  "add.rn.f64 rd21,rd20,0dC338000000000000;abs.f64 rd22,rd4;setp.gt.f64 p9,rd22,0d4230000000000000;and.pred p2,p9,p6;not.pred p10,p2;@p10 bra B7;bra.uni B6;B7:"
  "selp.f64 rd2,rd21,rd126,p1;@p10 bra B9;bra.uni B8;B9:and.b64 rd25,rd128,31;or.b64 rd26,rd25,4843621399236968448;add.rn.f64 rd27,rd26,0dC338000000000000;"
  "selp.f64 rd28,rd27,rd129,p2;sub.rn.f64 rd29,rd2,rd28;add.rn.f64 rd30,rd1,rd29;mul.rn.f64 rd31,rd30,0d3FA0000000000000;cvt.rni.f64.f64 rd32,rd31;"
  "fma.rn.f64 rd33,rd32,0d4040000000000000,rd28;setp.ge.f64 p11,rd1,0d4044000000000000;selp.f64 rd126,0d0000000000000000,rd2,p11;"
  "selp.f64 rd124,0d0000000000000000,rd124,p11;selp.f64 rd125,0d8000000000000000,rd125,p11;selp.f64 rd129,0d4044000000000000,rd33,p11;"
  "selp.f64 rd127,0d0000000000000000,rd127,p11;selp.f64 rd128,0d8000000000000000,rd128,p11;bra.uni B10;B2:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;"
  "mov.b64 call12_1_0,rd3;"
  IV_call12
  "mov.b64 rd124,call12_0_0;mov.b64 rd17,call12_0_1;}bra.uni B3;B4:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd3;"
  IV_call12
  "mov.b64 rd18,call12_0_0;mov.b64 rd125,call12_0_1;}bra.uni B5;B6:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd4;"
  IV_call12
  "mov.b64 rd127,call12_0_0;mov.b64 rd23,call12_0_1;}bra.uni B7;B8:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd4;"
  IV_call12
  "mov.b64 rd24,call12_0_0;mov.b64 rd128,call12_0_1;}bra.uni B9;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table11()), "l"(detail::table10()));
  return r;
}

/// The cosine.
IV_DEVICE Interval<float> cos(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table8;cvta.to.global.u64 table8,%4;.reg .b64 table10;"
  "cvta.to.global.u64 table10,%5;.reg .pred p<19>;.reg .b32 r<119>;.reg .b64 rd<6>;mov.b32 r3,a_1_0;mov.b32 r4,a_2_0;fma.rn.f32 r5,r3,0f40A2F983,0f4B400000;"
  "add.rn.f32 r117,r5,0fCB400000;fma.rn.f32 r6,r117,0fBE490FDB,r3;mul.rn.f32 r7,r117,0f31BBBD2E;add.rn.f32 r111,r6,r7;sub.rn.f32 r8,r6,r111;"
  "fma.rn.f32 r9,r117,0f31BBBD2E,r8;fma.rn.f32 r112,r117,0f25772CED,r9;fma.rn.f32 r10,r4,0f40A2F983,0f4B400000;add.rn.f32 r118,r10,0fCB400000;"
  "fma.rn.f32 r11,r118,0fBE490FDB,r4;mul.rn.f32 r12,r118,0f31BBBD2E;add.rn.f32 r113,r11,r12;sub.rn.f32 r13,r11,r113;fma.rn.f32 r14,r118,0f31BBBD2E,r13;"
  "fma.rn.f32 r114,r118,0f25772CED,r14;setp.lt.f32 p3,r3,0fC6800000;setp.gt.f32 p4,r4,0f46800000;or.pred p5,p3,p4;@p5 bra B2;abs.f32 r116,r4;abs.f32 r115,r3;B11:"
  "add.rn.f32 r32,r117,0f4B400008;and.b32 r33,r32,15;mul.wide.u32 rd1,r33,4;mov.b64 rd2,table8;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r34,[rd3];"
  "ld.global.nc.b32 r35,[rd3+64];ld.global.nc.b32 r36,[rd3+128];ld.global.nc.b32 r37,[rd3+192];mul.rn.f32 r38,r111,r111;fma.rn.f32 r39,r38,0f3C087C5D,0fBE2AAAAA;"
  "fma.rn.f32 r40,r38,0f3D2A9698,0fBEFFFFFE;add.rn.f32 r41,r118,0f4B400008;and.b32 r42,r41,15;mul.wide.u32 rd4,r42,4;add.s64 rd5,rd2,rd4;"
  "ld.global.nc.b32 r43,[rd5];ld.global.nc.b32 r44,[rd5+64];ld.global.nc.b32 r45,[rd5+128];ld.global.nc.b32 r46,[rd5+192];mul.rn.f32 r47,r113,r113;"
  "fma.rn.f32 r48,r47,0f3C087C5D,0fBE2AAAAA;fma.rn.f32 r49,r47,0f3D2A9698,0fBEFFFFFE;mul.rn.f32 r50,r113,r47;fma.rn.f32 r51,r50,r48,r114;shl.b32 r52,r32,27;"
  "and.b32 r53,r52,-2147483648;mul.rn.f32 r54,r38,r40;mul.rn.f32 r55,r111,r38;fma.rn.f32 r56,r55,r39,r112;fma.rn.f32 r57,r36,r111,r34;sub.rn.f32 r58,r34,r57;"
  "fma.rn.f32 r59,r36,r111,r58;add.rn.f32 r60,r35,r59;fma.rn.f32 r61,r37,r111,r60;fma.rn.f32 r62,r36,r56,r61;fma.rn.f32 r63,r34,r54,r62;xor.b32 r64,r53,r63;"
  "xor.b32 r65,r53,r57;mul.rn.f32 r66,r47,r49;fma.rn.f32 r67,r45,r113,r43;sub.rn.f32 r68,r43,r67;fma.rn.f32 r69,r45,r113,r68;add.rn.f32 r70,r44,r69;"
  "fma.rn.f32 r71,r46,r113,r70;fma.rn.f32 r72,r45,r51,r71;fma.rn.f32 r73,r43,r66,r72;shl.b32 r74,r41,27;and.b32 r75,r74,-2147483648;xor.b32 r76,r75,r67;"
  "xor.b32 r77,r75,r73;abs.f32 r78,r65;mov.b32 r79,0f31BC6A7F;mul.rp.f32 r80,r78,r79;abs.f32 r81,r76;mul.rp.f32 r82,r81,r79;min.f32 r83,r80,r115;"
  "min.f32 r84,r82,r116;sub.rn.f32 r85,r64,r83;add.rm.f32 r86,r65,r85;sub.rn.f32 r87,r77,r84;add.rm.f32 r88,r76,r87;min.f32 r89,r86,r88;add.rn.f32 r90,r83,r64;"
  "add.rp.f32 r91,r65,r90;add.rn.f32 r92,r84,r77;add.rp.f32 r93,r76,r92;max.f32 r94,r91,r93;setp.lt.f32 p12,r111,0f00000000;selp.f32 r95,0f3EF00000,0f3F080000,p12;"
  "fma.rn.f32 r96,r117,0f3D800000,r95;add.rn.f32 r97,r96,0f4B400000;setp.lt.f32 p13,r113,0f00000000;selp.f32 r98,0f3EF00000,0f3F080000,p13;"
  "fma.rn.f32 r99,r118,0f3D800000,r98;add.rn.f32 r100,r99,0f4B400000;sub.rn.f32 r101,r100,r97;and.b32 r102,r97,1;setp.ne.b32 p14,r102,0;"
  "setp.gt.f32 p15,r101,0f00000000;setp.gt.f32 p16,r101,0f3F800000;setp.lt.f32 p17,r89,0fBF800000;setp.gt.f32 p18,r94,0f3F800000;selp.b32 r103,-1082130432,r89,p17;"
  "selp.b32 r104,-1082130432,r103,p15;selp.b32 r105,r104,r103,p14;selp.b32 r106,-1082130432,r105,p16;selp.b32 r107,1065353216,r94,p18;"
  "selp.b32 r108,r107,1065353216,p14;selp.b32 r109,r108,r107,p15;selp.b32 r110,1065353216,r109,p16;mov.b32 %1,r110;mov.b32 %0,r106;bra Bend;B2:"
  "sub.rn.f32 r15,r4,r3;mul.rn.f32 r1,r15,0f40A2F983;setp.lt.f32 p6,r1,0f42200000;abs.f32 r115,r3;setp.gt.f32 p7,r115,0f46800000;and.pred p1,p7,p6;not.pred p8,p1;"
  "@p8 bra B4;bra.uni B3;B4:@p8 bra B6;bra.uni B5;B6:and.b32 r18,r112,31;or.b32 r19,r18,1262485504;add.rn.f32 r20,r19,0fCB400000;abs.f32 r116,r4;"
  "setp.gt.f32 p9,r116,0f46800000;and.pred p2,p9,p6;not.pred p10,p2;@p10 bra B8;bra.uni B7;B8:selp.f32 r2,r20,r117,p1;@p10 bra B10;bra.uni B9;B10:"
  "and.b32 r23,r114,31;or.b32 r24,r23,1262485504;add.rn.f32 r25,r24,0fCB400000;selp.f32 r26,r25,r118,p2;sub.rn.f32 r27,r2,r26;add.rn.f32 r28,r1,r27;"
  "mul.rn.f32 r29,r28,0f3D000000;cvt.rni.f32.f32 r30,r29;fma.rn.f32 r31,r30,0f42000000,r26;setp.ge.f32 p11,r1,0f42200000;selp.f32 r117,0f00000000,r2,p11;"
  "selp.f32 r111,0f00000000,r111,p11;selp.f32 r112,0f80000000,r112,p11;selp.f32 r118,0f42200000,r31,p11;selp.f32 r113,0f00000000,r113,p11;"
  "selp.f32 r114,0f80000000,r114,p11;bra.uni B11;B3:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r3;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r111,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r16,part;}}bra.uni B4;B5:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r3;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r17,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r112,part;}}bra.uni B6;B7:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r4;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r113,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r21,part;}}bra.uni B8;B9:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r4;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r22,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r114,part;}}bra.uni B10;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table8()), "l"(detail::table10()));
  return r;
}
IV_DEVICE Interval<double> cos(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table11;cvta.to.global.u64 table11,%4;.reg .b64 table10;"
  "cvta.to.global.u64 table10,%5;.reg .pred p<23>;.reg .b64 rd<132>;mov.b64 rd3,a_1_0;mov.b64 rd4,a_2_0;fma.rn.f64 rd5,rd3,0d40145F306DC9C883,0d4338000000000000;"
  "add.rn.f64 rd130,rd5,0dC338000000000000;fma.rn.f64 rd6,rd130,0dBFC921FB54442D18,rd3;mul.rn.f64 rd7,rd130,0dBC61A62633145C07;add.rn.f64 rd124,rd6,rd7;"
  "sub.rn.f64 rd8,rd6,rd124;fma.rn.f64 rd9,rd130,0dBC61A62633145C07,rd8;fma.rn.f64 rd125,rd130,0d38EF1976B7ED8FBC,rd9;"
  "fma.rn.f64 rd10,rd4,0d40145F306DC9C883,0d4338000000000000;add.rn.f64 rd131,rd10,0dC338000000000000;fma.rn.f64 rd11,rd131,0dBFC921FB54442D18,rd4;"
  "mul.rn.f64 rd12,rd131,0dBC61A62633145C07;add.rn.f64 rd126,rd11,rd12;sub.rn.f64 rd13,rd11,rd126;fma.rn.f64 rd14,rd131,0dBC61A62633145C07,rd13;"
  "fma.rn.f64 rd127,rd131,0d38EF1976B7ED8FBC,rd14;setp.lt.f64 p3,rd3,0dC230000000000000;setp.gt.f64 p4,rd4,0d4230000000000000;or.pred p5,p3,p4;@p5 bra B2;"
  "abs.f64 rd129,rd4;abs.f64 rd128,rd3;B11:add.rn.f64 rd32,rd130,0d4338000000000008;and.b64 rd33,rd32,15;shl.b64 rd34,rd33,3;mov.b64 rd35,table11;"
  "add.s64 rd36,rd35,rd34;ld.global.nc.b64 rd37,[rd36];ld.global.nc.b64 rd38,[rd36+128];ld.global.nc.b64 rd39,[rd36+256];ld.global.nc.b64 rd40,[rd36+384];"
  "mul.rn.f64 rd41,rd124,rd124;add.rn.f64 rd42,rd131,0d4338000000000008;and.b64 rd43,rd42,15;shl.b64 rd44,rd43,3;add.s64 rd45,rd35,rd44;"
  "ld.global.nc.b64 rd46,[rd45];ld.global.nc.b64 rd47,[rd45+128];ld.global.nc.b64 rd48,[rd45+256];ld.global.nc.b64 rd49,[rd45+384];mul.rn.f64 rd50,rd126,rd126;"
  "fma.rn.f64 rd51,rd50,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd52,rd51,rd50,0d3FA555555554F671;fma.rn.f64 rd53,rd52,rd50,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd54,rd50,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd55,rd54,rd50,0d3F8111111110F58E;fma.rn.f64 rd56,rd55,rd50,0dBFC5555555555555;"
  "fma.rn.f64 rd57,rd41,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd58,rd57,rd41,0d3FA555555554F671;fma.rn.f64 rd59,rd58,rd41,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd60,rd41,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd61,rd60,rd41,0d3F8111111110F58E;fma.rn.f64 rd62,rd61,rd41,0dBFC5555555555555;"
  "mul.rn.f64 rd63,rd126,rd50;fma.rn.f64 rd64,rd63,rd56,rd127;shl.b64 rd65,rd32,59;and.b64 rd66,rd65,-9223372036854775808;mul.rn.f64 rd67,rd41,rd59;"
  "mul.rn.f64 rd68,rd124,rd41;fma.rn.f64 rd69,rd68,rd62,rd125;fma.rn.f64 rd70,rd39,rd124,rd37;sub.rn.f64 rd71,rd37,rd70;fma.rn.f64 rd72,rd39,rd124,rd71;"
  "add.rn.f64 rd73,rd38,rd72;fma.rn.f64 rd74,rd40,rd124,rd73;fma.rn.f64 rd75,rd39,rd69,rd74;fma.rn.f64 rd76,rd37,rd67,rd75;xor.b64 rd77,rd66,rd76;"
  "xor.b64 rd78,rd66,rd70;mul.rn.f64 rd79,rd50,rd53;fma.rn.f64 rd80,rd48,rd126,rd46;sub.rn.f64 rd81,rd46,rd80;fma.rn.f64 rd82,rd48,rd126,rd81;"
  "add.rn.f64 rd83,rd47,rd82;fma.rn.f64 rd84,rd49,rd126,rd83;fma.rn.f64 rd85,rd48,rd64,rd84;fma.rn.f64 rd86,rd46,rd79,rd85;shl.b64 rd87,rd42,59;"
  "and.b64 rd88,rd87,-9223372036854775808;xor.b64 rd89,rd88,rd80;xor.b64 rd90,rd88,rd86;abs.f64 rd91,rd78;mov.b64 rd92,0d3C678D4FDF3B645A;"
  "mul.rp.f64 rd93,rd91,rd92;abs.f64 rd94,rd89;mul.rp.f64 rd95,rd94,rd92;setp.lt.f64 p12,rd128,rd93;selp.f64 rd96,rd128,rd93,p12;setp.lt.f64 p13,rd129,rd95;"
  "selp.f64 rd97,rd129,rd95,p13;sub.rn.f64 rd98,rd77,rd96;add.rm.f64 rd99,rd78,rd98;sub.rn.f64 rd100,rd90,rd97;add.rm.f64 rd101,rd89,rd100;"
  "setp.lt.f64 p14,rd101,rd99;selp.f64 rd102,rd101,rd99,p14;add.rn.f64 rd103,rd96,rd77;add.rp.f64 rd104,rd78,rd103;add.rn.f64 rd105,rd97,rd90;"
  "add.rp.f64 rd106,rd89,rd105;setp.lt.f64 p15,rd104,rd106;selp.f64 rd107,rd106,rd104,p15;setp.lt.f64 p16,rd124,0d0000000000000000;"
  "selp.f64 rd108,0d3FDE000000000000,0d3FE1000000000000,p16;fma.rn.f64 rd109,rd130,0d3FB0000000000000,rd108;add.rn.f64 rd110,rd109,0d4338000000000000;"
  "setp.lt.f64 p17,rd126,0d0000000000000000;selp.f64 rd111,0d3FDE000000000000,0d3FE1000000000000,p17;fma.rn.f64 rd112,rd131,0d3FB0000000000000,rd111;"
  "add.rn.f64 rd113,rd112,0d4338000000000000;sub.rn.f64 rd114,rd113,rd110;and.b64 rd115,rd110,1;setp.ne.b64 p18,rd115,0;setp.gt.f64 p19,rd114,0d0000000000000000;"
  "setp.gt.f64 p20,rd114,0d3FF0000000000000;setp.lt.f64 p21,rd102,0dBFF0000000000000;setp.gt.f64 p22,rd107,0d3FF0000000000000;"
  "selp.b64 rd116,-4616189618054758400,rd102,p21;selp.b64 rd117,-4616189618054758400,rd116,p19;selp.b64 rd118,rd117,rd116,p18;"
  "selp.b64 rd119,-4616189618054758400,rd118,p20;selp.b64 rd120,4607182418800017408,rd107,p22;selp.b64 rd121,rd120,4607182418800017408,p18;"
  "selp.b64 rd122,rd121,rd120,p19;selp.b64 rd123,4607182418800017408,rd122,p20;mov.b64 %1,rd123;mov.b64 %0,rd119;bra Bend;B2:sub.rn.f64 rd15,rd4,rd3;"
  "mul.rn.f64 rd1,rd15,0d40145F306DC9C883;setp.lt.f64 p6,rd1,0d4044000000000000;abs.f64 rd128,rd3;setp.gt.f64 p7,rd128,0d4230000000000000;and.pred p1,p7,p6;"
  "not.pred p8,p1;@p8 bra B4;bra.uni B3;B4:@p8 bra B6;bra.uni B5;B6:and.b64 rd18,rd125,31;or.b64 rd19,rd18,4843621399236968448;"
  "add.rn.f64 rd20,rd19,0dC338000000000000;abs.f64 rd129,rd4;setp.gt.f64 p9,rd129,0d4230000000000000;and.pred p2,p9,p6;not.pred p10,p2;@p10 bra B8;bra.uni B7;B8:"
  "selp.f64 rd2,rd20,rd130,p1;@p10 bra B10;bra.uni B9;B10:and.b64 rd23,rd127,31;or.b64 rd24,rd23,4843621399236968448;add.rn.f64 rd25,rd24,0dC338000000000000;"
  "selp.f64 rd26,rd25,rd131,p2;sub.rn.f64 rd27,rd2,rd26;add.rn.f64 rd28,rd1,rd27;mul.rn.f64 rd29,rd28,0d3FA0000000000000;cvt.rni.f64.f64 rd30,rd29;"
  "fma.rn.f64 rd31,rd30,0d4040000000000000,rd26;setp.ge.f64 p11,rd1,0d4044000000000000;selp.f64 rd130,0d0000000000000000,rd2,p11;"
  "selp.f64 rd124,0d0000000000000000,rd124,p11;selp.f64 rd125,0d8000000000000000,rd125,p11;selp.f64 rd131,0d4044000000000000,rd31,p11;"
  "selp.f64 rd126,0d0000000000000000,rd126,p11;selp.f64 rd127,0d8000000000000000,rd127,p11;bra.uni B11;B3:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;"
  "mov.b64 call12_1_0,rd3;"
  IV_call12
  "mov.b64 rd124,call12_0_0;mov.b64 rd16,call12_0_1;}bra.uni B4;B5:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd3;"
  IV_call12
  "mov.b64 rd17,call12_0_0;mov.b64 rd125,call12_0_1;}bra.uni B6;B7:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd4;"
  IV_call12
  "mov.b64 rd126,call12_0_0;mov.b64 rd21,call12_0_1;}bra.uni B8;B9:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd4;"
  IV_call12
  "mov.b64 rd22,call12_0_0;mov.b64 rd127,call12_0_1;}bra.uni B10;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table11()), "l"(detail::table10()));
  return r;
}

/// The tangent; the real line if there is a pole inside.
IV_DEVICE Interval<float> tan(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table8;cvta.to.global.u64 table8,%4;.reg .b64 table10;"
  "cvta.to.global.u64 table10,%5;.reg .pred p<15>;.reg .b32 r<129>;.reg .b64 rd<6>;mov.b32 r3,a_1_0;mov.b32 r4,a_2_0;fma.rn.f32 r5,r3,0f40A2F983,0f4B400000;"
  "add.rn.f32 r125,r5,0fCB400000;fma.rn.f32 r6,r125,0fBE490FDB,r3;mul.rn.f32 r7,r125,0f31BBBD2E;add.rn.f32 r123,r6,r7;sub.rn.f32 r8,r6,r123;"
  "fma.rn.f32 r9,r125,0f31BBBD2E,r8;fma.rn.f32 r124,r125,0f25772CED,r9;fma.rn.f32 r10,r4,0f40A2F983,0f4B400000;add.rn.f32 r128,r10,0fCB400000;"
  "fma.rn.f32 r11,r128,0fBE490FDB,r4;mul.rn.f32 r12,r128,0f31BBBD2E;add.rn.f32 r126,r11,r12;sub.rn.f32 r13,r11,r126;fma.rn.f32 r14,r128,0f31BBBD2E,r13;"
  "fma.rn.f32 r127,r128,0f25772CED,r14;setp.geu.f32 p3,r3,0fC6800000;setp.leu.f32 p4,r4,0f46800000;and.pred p5,p3,p4;@p5 bra B10;bra.uni B1;B10:"
  "add.rn.f32 r34,r125,0f4B400000;and.b32 r35,r34,15;mul.wide.u32 rd1,r35,4;mov.b64 rd2,table8;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r36,[rd3];"
  "ld.global.nc.b32 r37,[rd3+64];ld.global.nc.b32 r38,[rd3+128];ld.global.nc.b32 r39,[rd3+192];mul.rn.f32 r40,r123,r123;fma.rn.f32 r41,r40,0f3C087C5D,0fBE2AAAAA;"
  "fma.rn.f32 r42,r40,0f3D2A9698,0fBEFFFFFE;add.rn.f32 r43,r128,0f4B400000;and.b32 r44,r43,15;mul.wide.u32 rd4,r44,4;add.s64 rd5,rd2,rd4;"
  "ld.global.nc.b32 r45,[rd5];ld.global.nc.b32 r46,[rd5+64];ld.global.nc.b32 r47,[rd5+128];ld.global.nc.b32 r48,[rd5+192];mul.rn.f32 r49,r126,r126;"
  "fma.rn.f32 r50,r49,0f3C087C5D,0fBE2AAAAA;fma.rn.f32 r51,r49,0f3D2A9698,0fBEFFFFFE;mul.rn.f32 r52,r126,r49;fma.rn.f32 r53,r52,r50,r127;"
  "fma.rn.f32 r54,r38,r123,r36;neg.f32 r55,r36;fma.rn.f32 r56,r55,r123,r38;mul.rn.f32 r57,r40,r42;mul.rn.f32 r58,r123,r40;fma.rn.f32 r59,r58,r41,r124;"
  "neg.f32 r60,r37;sub.rn.f32 r61,r38,r56;fma.rn.f32 r62,r55,r123,r61;add.rn.f32 r63,r39,r62;fma.rn.f32 r64,r60,r123,r63;fma.rn.f32 r65,r55,r59,r64;"
  "fma.rn.f32 r66,r38,r57,r65;add.rn.f32 r67,r56,r66;rcp.rn.f32 r68,r67;mul.rn.f32 r69,r54,r68;neg.f32 r70,r69;fma.rn.f32 r71,r70,r56,r54;sub.rn.f32 r72,r36,r54;"
  "fma.rn.f32 r73,r38,r123,r72;add.rn.f32 r74,r37,r73;fma.rn.f32 r75,r39,r123,r74;fma.rn.f32 r76,r38,r59,r75;fma.rn.f32 r77,r36,r57,r76;add.rn.f32 r78,r77,r71;"
  "fma.rn.f32 r79,r70,r66,r78;mul.rn.f32 r80,r68,r79;abs.f32 r81,r69;mov.b32 r82,0f32970A3D;mul.rp.f32 r83,r81,r82;sub.rn.f32 r84,r80,r83;add.rm.f32 r85,r69,r84;"
  "mul.rn.f32 r86,r49,r51;fma.rn.f32 r87,r47,r126,r45;sub.rn.f32 r88,r45,r87;fma.rn.f32 r89,r47,r126,r88;add.rn.f32 r90,r46,r89;fma.rn.f32 r91,r48,r126,r90;"
  "fma.rn.f32 r92,r47,r53,r91;fma.rn.f32 r93,r45,r86,r92;neg.f32 r94,r45;neg.f32 r95,r46;fma.rn.f32 r96,r94,r126,r47;sub.rn.f32 r97,r47,r96;"
  "fma.rn.f32 r98,r94,r126,r97;add.rn.f32 r99,r48,r98;fma.rn.f32 r100,r95,r126,r99;fma.rn.f32 r101,r94,r53,r100;fma.rn.f32 r102,r47,r86,r101;"
  "add.rn.f32 r103,r96,r102;rcp.rn.f32 r104,r103;mul.rn.f32 r105,r87,r104;neg.f32 r106,r105;fma.rn.f32 r107,r106,r96,r87;add.rn.f32 r108,r93,r107;"
  "fma.rn.f32 r109,r106,r102,r108;mul.rn.f32 r110,r104,r109;abs.f32 r111,r105;mul.rp.f32 r112,r111,r82;add.rn.f32 r113,r112,r110;add.rp.f32 r114,r105,r113;"
  "setp.lt.f32 p12,r123,0f00000000;selp.f32 r115,0fBD000000,0f3D000000,p12;fma.rn.f32 r116,r125,0f3D800000,r115;add.rn.f32 r117,r116,0f4B400000;"
  "setp.lt.f32 p13,r126,0f00000000;selp.f32 r118,0fBD000000,0f3D000000,p13;fma.rn.f32 r119,r128,0f3D800000,r118;add.rn.f32 r120,r119,0f4B400000;"
  "setp.lt.f32 p14,r117,r120;selp.f32 r121,0fFF800000,r85,p14;selp.f32 r122,0f7F800000,r114,p14;mov.b32 %1,r122;mov.b32 %0,r121;bra Bend;B1:sub.rn.f32 r15,r4,r3;"
  "mul.rn.f32 r1,r15,0f40A2F983;setp.lt.f32 p6,r1,0f42200000;abs.f32 r16,r3;setp.gt.f32 p7,r16,0f46800000;and.pred p1,p7,p6;not.pred p8,p1;@p8 bra B3;bra.uni B2;"
  "B3:@p8 bra B5;bra.uni B4;B5:and.b32 r19,r124,31;or.b32 r20,r19,1262485504;add.rn.f32 r21,r20,0fCB400000;abs.f32 r22,r4;setp.gt.f32 p9,r22,0f46800000;"
  "and.pred p2,p9,p6;not.pred p10,p2;@p10 bra B7;bra.uni B6;B7:selp.f32 r2,r21,r125,p1;@p10 bra B9;bra.uni B8;B9:and.b32 r25,r127,31;or.b32 r26,r25,1262485504;"
  "add.rn.f32 r27,r26,0fCB400000;selp.f32 r28,r27,r128,p2;sub.rn.f32 r29,r2,r28;add.rn.f32 r30,r1,r29;mul.rn.f32 r31,r30,0f3D000000;cvt.rni.f32.f32 r32,r31;"
  "fma.rn.f32 r33,r32,0f42000000,r28;setp.ge.f32 p11,r1,0f42200000;selp.f32 r125,0f00000000,r2,p11;selp.f32 r123,0f00000000,r123,p11;"
  "selp.f32 r124,0f80000000,r124,p11;selp.f32 r128,0f42200000,r33,p11;selp.f32 r126,0f00000000,r126,p11;selp.f32 r127,0f80000000,r127,p11;bra.uni B10;B2:{"
  ".reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r3;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r123,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r17,part;}}bra.uni B3;B4:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r3;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r18,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r124,part;}}bra.uni B5;B6:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r4;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r126,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r23,part;}}bra.uni B7;B8:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r4;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r24,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r127,part;}}bra.uni B9;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table8()), "l"(detail::table10()));
  return r;
}
IV_DEVICE Interval<double> tan(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table11;cvta.to.global.u64 table11,%4;.reg .b64 table10;"
  "cvta.to.global.u64 table10,%5;.reg .pred p<15>;.reg .b64 rd<142>;mov.b64 rd3,a_1_0;mov.b64 rd4,a_2_0;fma.rn.f64 rd5,rd3,0d40145F306DC9C883,0d4338000000000000;"
  "add.rn.f64 rd138,rd5,0dC338000000000000;fma.rn.f64 rd6,rd138,0dBFC921FB54442D18,rd3;mul.rn.f64 rd7,rd138,0dBC61A62633145C07;add.rn.f64 rd136,rd6,rd7;"
  "sub.rn.f64 rd8,rd6,rd136;fma.rn.f64 rd9,rd138,0dBC61A62633145C07,rd8;fma.rn.f64 rd137,rd138,0d38EF1976B7ED8FBC,rd9;"
  "fma.rn.f64 rd10,rd4,0d40145F306DC9C883,0d4338000000000000;add.rn.f64 rd141,rd10,0dC338000000000000;fma.rn.f64 rd11,rd141,0dBFC921FB54442D18,rd4;"
  "mul.rn.f64 rd12,rd141,0dBC61A62633145C07;add.rn.f64 rd139,rd11,rd12;sub.rn.f64 rd13,rd11,rd139;fma.rn.f64 rd14,rd141,0dBC61A62633145C07,rd13;"
  "fma.rn.f64 rd140,rd141,0d38EF1976B7ED8FBC,rd14;setp.geu.f64 p3,rd3,0dC230000000000000;setp.leu.f64 p4,rd4,0d4230000000000000;and.pred p5,p3,p4;@p5 bra B10;"
  "bra.uni B1;B10:add.rn.f64 rd34,rd138,0d4338000000000000;and.b64 rd35,rd34,15;shl.b64 rd36,rd35,3;mov.b64 rd37,table11;add.s64 rd38,rd37,rd36;"
  "ld.global.nc.b64 rd39,[rd38];ld.global.nc.b64 rd40,[rd38+128];ld.global.nc.b64 rd41,[rd38+256];ld.global.nc.b64 rd42,[rd38+384];mul.rn.f64 rd43,rd136,rd136;"
  "add.rn.f64 rd44,rd141,0d4338000000000000;and.b64 rd45,rd44,15;shl.b64 rd46,rd45,3;add.s64 rd47,rd37,rd46;ld.global.nc.b64 rd48,[rd47];"
  "ld.global.nc.b64 rd49,[rd47+128];ld.global.nc.b64 rd50,[rd47+256];ld.global.nc.b64 rd51,[rd47+384];mul.rn.f64 rd52,rd139,rd139;"
  "fma.rn.f64 rd53,rd52,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd54,rd53,rd52,0d3FA555555554F671;fma.rn.f64 rd55,rd54,rd52,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd56,rd52,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd57,rd56,rd52,0d3F8111111110F58E;fma.rn.f64 rd58,rd57,rd52,0dBFC5555555555555;"
  "fma.rn.f64 rd59,rd43,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd60,rd59,rd43,0d3FA555555554F671;fma.rn.f64 rd61,rd60,rd43,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd62,rd43,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd63,rd62,rd43,0d3F8111111110F58E;fma.rn.f64 rd64,rd63,rd43,0dBFC5555555555555;"
  "mul.rn.f64 rd65,rd139,rd52;fma.rn.f64 rd66,rd65,rd58,rd140;fma.rn.f64 rd67,rd41,rd136,rd39;neg.f64 rd68,rd39;fma.rn.f64 rd69,rd68,rd136,rd41;"
  "mul.rn.f64 rd70,rd43,rd61;mul.rn.f64 rd71,rd136,rd43;fma.rn.f64 rd72,rd71,rd64,rd137;neg.f64 rd73,rd40;sub.rn.f64 rd74,rd41,rd69;"
  "fma.rn.f64 rd75,rd68,rd136,rd74;add.rn.f64 rd76,rd42,rd75;fma.rn.f64 rd77,rd73,rd136,rd76;fma.rn.f64 rd78,rd68,rd72,rd77;fma.rn.f64 rd79,rd41,rd70,rd78;"
  "add.rn.f64 rd80,rd69,rd79;rcp.rn.f64 rd81,rd80;mul.rn.f64 rd82,rd67,rd81;neg.f64 rd83,rd82;fma.rn.f64 rd84,rd83,rd69,rd67;sub.rn.f64 rd85,rd39,rd67;"
  "fma.rn.f64 rd86,rd41,rd136,rd85;add.rn.f64 rd87,rd40,rd86;fma.rn.f64 rd88,rd42,rd136,rd87;fma.rn.f64 rd89,rd41,rd72,rd88;fma.rn.f64 rd90,rd39,rd70,rd89;"
  "add.rn.f64 rd91,rd90,rd84;fma.rn.f64 rd92,rd83,rd79,rd91;mul.rn.f64 rd93,rd81,rd92;abs.f64 rd94,rd82;mov.b64 rd95,0d3C82E147AE147AE1;mul.rp.f64 rd96,rd94,rd95;"
  "sub.rn.f64 rd97,rd93,rd96;add.rm.f64 rd98,rd82,rd97;mul.rn.f64 rd99,rd52,rd55;fma.rn.f64 rd100,rd50,rd139,rd48;sub.rn.f64 rd101,rd48,rd100;"
  "fma.rn.f64 rd102,rd50,rd139,rd101;add.rn.f64 rd103,rd49,rd102;fma.rn.f64 rd104,rd51,rd139,rd103;fma.rn.f64 rd105,rd50,rd66,rd104;"
  "fma.rn.f64 rd106,rd48,rd99,rd105;neg.f64 rd107,rd48;neg.f64 rd108,rd49;fma.rn.f64 rd109,rd107,rd139,rd50;sub.rn.f64 rd110,rd50,rd109;"
  "fma.rn.f64 rd111,rd107,rd139,rd110;add.rn.f64 rd112,rd51,rd111;fma.rn.f64 rd113,rd108,rd139,rd112;fma.rn.f64 rd114,rd107,rd66,rd113;"
  "fma.rn.f64 rd115,rd50,rd99,rd114;add.rn.f64 rd116,rd109,rd115;rcp.rn.f64 rd117,rd116;mul.rn.f64 rd118,rd100,rd117;neg.f64 rd119,rd118;"
  "fma.rn.f64 rd120,rd119,rd109,rd100;add.rn.f64 rd121,rd106,rd120;fma.rn.f64 rd122,rd119,rd115,rd121;mul.rn.f64 rd123,rd117,rd122;abs.f64 rd124,rd118;"
  "mul.rp.f64 rd125,rd124,rd95;add.rn.f64 rd126,rd125,rd123;add.rp.f64 rd127,rd118,rd126;setp.lt.f64 p12,rd136,0d0000000000000000;"
  "selp.f64 rd128,0dBFA0000000000000,0d3FA0000000000000,p12;fma.rn.f64 rd129,rd138,0d3FB0000000000000,rd128;add.rn.f64 rd130,rd129,0d4338000000000000;"
  "setp.lt.f64 p13,rd139,0d0000000000000000;selp.f64 rd131,0dBFA0000000000000,0d3FA0000000000000,p13;fma.rn.f64 rd132,rd141,0d3FB0000000000000,rd131;"
  "add.rn.f64 rd133,rd132,0d4338000000000000;setp.lt.f64 p14,rd130,rd133;selp.f64 rd134,0dFFF0000000000000,rd98,p14;selp.f64 rd135,0d7FF0000000000000,rd127,p14;"
  "mov.b64 %1,rd135;mov.b64 %0,rd134;bra Bend;B1:sub.rn.f64 rd15,rd4,rd3;mul.rn.f64 rd1,rd15,0d40145F306DC9C883;setp.lt.f64 p6,rd1,0d4044000000000000;"
  "abs.f64 rd16,rd3;setp.gt.f64 p7,rd16,0d4230000000000000;and.pred p1,p7,p6;not.pred p8,p1;@p8 bra B3;bra.uni B2;B3:@p8 bra B5;bra.uni B4;B5:"
  "and.b64 rd19,rd137,31;or.b64 rd20,rd19,4843621399236968448;add.rn.f64 rd21,rd20,0dC338000000000000;abs.f64 rd22,rd4;setp.gt.f64 p9,rd22,0d4230000000000000;"
  "and.pred p2,p9,p6;not.pred p10,p2;@p10 bra B7;bra.uni B6;B7:selp.f64 rd2,rd21,rd138,p1;@p10 bra B9;bra.uni B8;B9:and.b64 rd25,rd140,31;"
  "or.b64 rd26,rd25,4843621399236968448;add.rn.f64 rd27,rd26,0dC338000000000000;selp.f64 rd28,rd27,rd141,p2;sub.rn.f64 rd29,rd2,rd28;add.rn.f64 rd30,rd1,rd29;"
  "mul.rn.f64 rd31,rd30,0d3FA0000000000000;cvt.rni.f64.f64 rd32,rd31;fma.rn.f64 rd33,rd32,0d4040000000000000,rd28;setp.ge.f64 p11,rd1,0d4044000000000000;"
  "selp.f64 rd138,0d0000000000000000,rd2,p11;selp.f64 rd136,0d0000000000000000,rd136,p11;selp.f64 rd137,0d8000000000000000,rd137,p11;"
  "selp.f64 rd141,0d4044000000000000,rd33,p11;selp.f64 rd139,0d0000000000000000,rd139,p11;selp.f64 rd140,0d8000000000000000,rd140,p11;bra.uni B10;B2:{"
  ".reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd3;"
  IV_call12
  "mov.b64 rd136,call12_0_0;mov.b64 rd17,call12_0_1;}bra.uni B3;B4:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd3;"
  IV_call12
  "mov.b64 rd18,call12_0_0;mov.b64 rd137,call12_0_1;}bra.uni B5;B6:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd4;"
  IV_call12
  "mov.b64 rd139,call12_0_0;mov.b64 rd23,call12_0_1;}bra.uni B7;B8:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd4;"
  IV_call12
  "mov.b64 rd24,call12_0_0;mov.b64 rd140,call12_0_1;}bra.uni B9;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table11()), "l"(detail::table10()));
  return r;
}

/// `sin(πx)`, exact at multiples of 1/2.
IV_DEVICE Interval<float> sinpi(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table8;cvta.to.global.u64 table8,%4;.reg .pred p<9>;.reg .b32 r<131>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;sub.rn.f32 r3,r2,r1;mul.rn.f32 r4,r3,0f41800000;mul.rn.f32 r5,r1,0f3F000000;cvt.rni.f32.f32 r6,r5;"
  "fma.rn.f32 r7,r6,0fC0000000,r1;fma.rn.f32 r8,r7,0f41800000,0f4B400000;add.rn.f32 r9,r8,0fCB400000;fma.rn.f32 r10,r9,0fBD800000,r7;mul.rn.f32 r11,r10,0f40490FDB;"
  "setp.ge.f32 p1,r4,0f42200000;selp.f32 r12,0f00000000,r9,p1;selp.f32 r13,0f00000000,r11,p1;add.rn.f32 r14,r12,0f4B400000;and.b32 r15,r14,15;"
  "mul.wide.u32 rd1,r15,4;mov.b64 rd2,table8;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r16,[rd3];ld.global.nc.b32 r17,[rd3+64];ld.global.nc.b32 r18,[rd3+128];"
  "ld.global.nc.b32 r19,[rd3+192];mul.rn.f32 r20,r13,r13;fma.rn.f32 r21,r20,0f3C087C5D,0fBE2AAAAA;fma.rn.f32 r22,r20,0f3D2A9698,0fBEFFFFFE;"
  "mul.rn.f32 r23,r2,0f3F000000;cvt.rni.f32.f32 r24,r23;fma.rn.f32 r25,r24,0fC0000000,r2;fma.rn.f32 r26,r25,0f41800000,0f4B400000;add.rn.f32 r27,r26,0fCB400000;"
  "fma.rn.f32 r28,r27,0fBD800000,r25;mul.rn.f32 r29,r28,0f40490FDB;sub.rn.f32 r30,r9,r27;add.rn.f32 r31,r4,r30;mul.rn.f32 r32,r31,0f3D000000;"
  "cvt.rni.f32.f32 r33,r32;fma.rn.f32 r34,r33,0f42000000,r27;selp.f32 r35,0f42200000,r34,p1;selp.f32 r36,0f00000000,r29,p1;add.rn.f32 r37,r35,0f4B400000;"
  "and.b32 r38,r37,15;mul.wide.u32 rd4,r38,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r39,[rd5];ld.global.nc.b32 r40,[rd5+64];ld.global.nc.b32 r41,[rd5+128];"
  "ld.global.nc.b32 r42,[rd5+192];mul.rn.f32 r43,r36,r36;fma.rn.f32 r44,r43,0f3C087C5D,0fBE2AAAAA;fma.rn.f32 r45,r43,0f3D2A9698,0fBEFFFFFE;mul.rn.f32 r46,r36,r43;"
  "mul.rn.f32 r47,r28,0f4B800000;mul.rn.f32 r48,r29,0fCB800000;fma.rn.f32 r49,r47,0f40490FDB,r48;fma.rn.f32 r50,r47,0fB3BBBD2E,r49;mul.rn.f32 r51,r50,0f33800000;"
  "selp.f32 r52,0f80000000,r51,p1;fma.rn.f32 r53,r46,r44,r52;shl.b32 r54,r14,27;and.b32 r55,r54,-2147483648;mul.rn.f32 r56,r20,r22;mul.rn.f32 r57,r13,r20;"
  "mul.rn.f32 r58,r10,0f4B800000;mul.rn.f32 r59,r11,0fCB800000;fma.rn.f32 r60,r58,0f40490FDB,r59;fma.rn.f32 r61,r58,0fB3BBBD2E,r60;mul.rn.f32 r62,r61,0f33800000;"
  "selp.f32 r63,0f80000000,r62,p1;fma.rn.f32 r64,r57,r21,r63;fma.rn.f32 r65,r18,r13,r16;sub.rn.f32 r66,r16,r65;fma.rn.f32 r67,r18,r13,r66;add.rn.f32 r68,r17,r67;"
  "fma.rn.f32 r69,r19,r13,r68;fma.rn.f32 r70,r18,r64,r69;fma.rn.f32 r71,r16,r56,r70;xor.b32 r72,r55,r71;xor.b32 r73,r55,r65;mul.rn.f32 r74,r35,0f3E000000;"
  "cvt.rni.f32.f32 r75,r74;sub.rn.f32 r76,r74,r75;abs.f32 r77,r76;abs.f32 r78,r36;add.rn.f32 r79,r78,r77;mul.rn.f32 r80,r12,0f3E000000;cvt.rni.f32.f32 r81,r80;"
  "sub.rn.f32 r82,r80,r81;abs.f32 r83,r82;abs.f32 r84,r13;add.rn.f32 r85,r84,r83;mul.rn.f32 r86,r43,r45;fma.rn.f32 r87,r41,r36,r39;sub.rn.f32 r88,r39,r87;"
  "fma.rn.f32 r89,r41,r36,r88;add.rn.f32 r90,r40,r89;fma.rn.f32 r91,r42,r36,r90;fma.rn.f32 r92,r41,r53,r91;fma.rn.f32 r93,r39,r86,r92;shl.b32 r94,r37,27;"
  "and.b32 r95,r94,-2147483648;xor.b32 r96,r95,r87;xor.b32 r97,r95,r93;abs.f32 r98,r73;mov.b32 r99,0f31BC6A7F;mul.rp.f32 r100,r98,r99;abs.f32 r101,r96;"
  "mul.rp.f32 r102,r101,r99;min.f32 r103,r100,r85;min.f32 r104,r102,r79;sub.rn.f32 r105,r72,r103;add.rm.f32 r106,r73,r105;sub.rn.f32 r107,r97,r104;"
  "add.rm.f32 r108,r96,r107;min.f32 r109,r106,r108;add.rn.f32 r110,r103,r72;add.rp.f32 r111,r73,r110;add.rn.f32 r112,r104,r97;add.rp.f32 r113,r96,r112;"
  "max.f32 r114,r111,r113;setp.lt.f32 p2,r13,0f00000000;selp.f32 r115,0fBD000000,0f3D000000,p2;fma.rn.f32 r116,r12,0f3D800000,r115;add.rn.f32 r117,r116,0f4B400000;"
  "setp.lt.f32 p3,r36,0f00000000;selp.f32 r118,0fBD000000,0f3D000000,p3;fma.rn.f32 r119,r35,0f3D800000,r118;add.rn.f32 r120,r119,0f4B400000;"
  "sub.rn.f32 r121,r120,r117;and.b32 r122,r117,1;setp.ne.b32 p4,r122,0;setp.gt.f32 p5,r121,0f00000000;setp.gt.f32 p6,r121,0f3F800000;"
  "setp.lt.f32 p7,r109,0fBF800000;setp.gt.f32 p8,r114,0f3F800000;selp.b32 r123,-1082130432,r109,p7;selp.b32 r124,-1082130432,r123,p5;selp.b32 r125,r124,r123,p4;"
  "selp.b32 r126,-1082130432,r125,p6;selp.b32 r127,1065353216,r114,p8;selp.b32 r128,r127,1065353216,p4;selp.b32 r129,r128,r127,p5;selp.b32 r130,1065353216,r129,p6;"
  "mov.b32 %1,r130;mov.b32 %0,r126;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table8()));
  return r;
}
IV_DEVICE Interval<double> sinpi(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table11;cvta.to.global.u64 table11,%4;.reg .pred p<13>;.reg .b64 rd<144>;"
  "mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;sub.rn.f64 rd3,rd2,rd1;mul.rn.f64 rd4,rd3,0d4030000000000000;mul.rn.f64 rd5,rd1,0d3FE0000000000000;cvt.rni.f64.f64 rd6,rd5;"
  "fma.rn.f64 rd7,rd6,0dC000000000000000,rd1;fma.rn.f64 rd8,rd7,0d4030000000000000,0d4338000000000000;add.rn.f64 rd9,rd8,0dC338000000000000;"
  "fma.rn.f64 rd10,rd9,0dBFB0000000000000,rd7;mul.rn.f64 rd11,rd10,0d400921FB54442D18;setp.ge.f64 p1,rd4,0d4044000000000000;"
  "selp.f64 rd12,0d0000000000000000,rd9,p1;selp.f64 rd13,0d0000000000000000,rd11,p1;add.rn.f64 rd14,rd12,0d4338000000000000;and.b64 rd15,rd14,15;"
  "shl.b64 rd16,rd15,3;mov.b64 rd17,table11;add.s64 rd18,rd17,rd16;ld.global.nc.b64 rd19,[rd18];ld.global.nc.b64 rd20,[rd18+128];ld.global.nc.b64 rd21,[rd18+256];"
  "ld.global.nc.b64 rd22,[rd18+384];mul.rn.f64 rd23,rd13,rd13;mul.rn.f64 rd24,rd2,0d3FE0000000000000;cvt.rni.f64.f64 rd25,rd24;"
  "fma.rn.f64 rd26,rd25,0dC000000000000000,rd2;fma.rn.f64 rd27,rd26,0d4030000000000000,0d4338000000000000;add.rn.f64 rd28,rd27,0dC338000000000000;"
  "fma.rn.f64 rd29,rd28,0dBFB0000000000000,rd26;mul.rn.f64 rd30,rd29,0d400921FB54442D18;sub.rn.f64 rd31,rd9,rd28;add.rn.f64 rd32,rd4,rd31;"
  "mul.rn.f64 rd33,rd32,0d3FA0000000000000;cvt.rni.f64.f64 rd34,rd33;fma.rn.f64 rd35,rd34,0d4040000000000000,rd28;selp.f64 rd36,0d4044000000000000,rd35,p1;"
  "selp.f64 rd37,0d0000000000000000,rd30,p1;add.rn.f64 rd38,rd36,0d4338000000000000;and.b64 rd39,rd38,15;shl.b64 rd40,rd39,3;add.s64 rd41,rd17,rd40;"
  "ld.global.nc.b64 rd42,[rd41];ld.global.nc.b64 rd43,[rd41+128];ld.global.nc.b64 rd44,[rd41+256];ld.global.nc.b64 rd45,[rd41+384];mul.rn.f64 rd46,rd37,rd37;"
  "fma.rn.f64 rd47,rd46,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd48,rd47,rd46,0d3FA555555554F671;fma.rn.f64 rd49,rd48,rd46,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd50,rd46,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd51,rd50,rd46,0d3F8111111110F58E;fma.rn.f64 rd52,rd51,rd46,0dBFC5555555555555;"
  "fma.rn.f64 rd53,rd23,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd54,rd53,rd23,0d3FA555555554F671;fma.rn.f64 rd55,rd54,rd23,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd56,rd23,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd57,rd56,rd23,0d3F8111111110F58E;fma.rn.f64 rd58,rd57,rd23,0dBFC5555555555555;"
  "mul.rn.f64 rd59,rd37,rd46;mul.rn.f64 rd60,rd29,0d4340000000000000;mul.rn.f64 rd61,rd30,0dC340000000000000;fma.rn.f64 rd62,rd60,0d400921FB54442D18,rd61;"
  "fma.rn.f64 rd63,rd60,0d3CA1A62633145C07,rd62;mul.rn.f64 rd64,rd63,0d3CA0000000000000;selp.f64 rd65,0d8000000000000000,rd64,p1;fma.rn.f64 rd66,rd59,rd52,rd65;"
  "shl.b64 rd67,rd14,59;and.b64 rd68,rd67,-9223372036854775808;mul.rn.f64 rd69,rd23,rd55;mul.rn.f64 rd70,rd13,rd23;mul.rn.f64 rd71,rd10,0d4340000000000000;"
  "mul.rn.f64 rd72,rd11,0dC340000000000000;fma.rn.f64 rd73,rd71,0d400921FB54442D18,rd72;fma.rn.f64 rd74,rd71,0d3CA1A62633145C07,rd73;"
  "mul.rn.f64 rd75,rd74,0d3CA0000000000000;selp.f64 rd76,0d8000000000000000,rd75,p1;fma.rn.f64 rd77,rd70,rd58,rd76;fma.rn.f64 rd78,rd21,rd13,rd19;"
  "sub.rn.f64 rd79,rd19,rd78;fma.rn.f64 rd80,rd21,rd13,rd79;add.rn.f64 rd81,rd20,rd80;fma.rn.f64 rd82,rd22,rd13,rd81;fma.rn.f64 rd83,rd21,rd77,rd82;"
  "fma.rn.f64 rd84,rd19,rd69,rd83;xor.b64 rd85,rd68,rd84;xor.b64 rd86,rd68,rd78;mul.rn.f64 rd87,rd36,0d3FC0000000000000;cvt.rni.f64.f64 rd88,rd87;"
  "sub.rn.f64 rd89,rd87,rd88;abs.f64 rd90,rd89;abs.f64 rd91,rd37;add.rn.f64 rd92,rd91,rd90;mul.rn.f64 rd93,rd12,0d3FC0000000000000;cvt.rni.f64.f64 rd94,rd93;"
  "sub.rn.f64 rd95,rd93,rd94;abs.f64 rd96,rd95;abs.f64 rd97,rd13;add.rn.f64 rd98,rd97,rd96;mul.rn.f64 rd99,rd46,rd49;fma.rn.f64 rd100,rd44,rd37,rd42;"
  "sub.rn.f64 rd101,rd42,rd100;fma.rn.f64 rd102,rd44,rd37,rd101;add.rn.f64 rd103,rd43,rd102;fma.rn.f64 rd104,rd45,rd37,rd103;fma.rn.f64 rd105,rd44,rd66,rd104;"
  "fma.rn.f64 rd106,rd42,rd99,rd105;shl.b64 rd107,rd38,59;and.b64 rd108,rd107,-9223372036854775808;xor.b64 rd109,rd108,rd100;xor.b64 rd110,rd108,rd106;"
  "abs.f64 rd111,rd86;mov.b64 rd112,0d3C678D4FDF3B645A;mul.rp.f64 rd113,rd111,rd112;abs.f64 rd114,rd109;mul.rp.f64 rd115,rd114,rd112;setp.lt.f64 p2,rd98,rd113;"
  "selp.f64 rd116,rd98,rd113,p2;setp.lt.f64 p3,rd92,rd115;selp.f64 rd117,rd92,rd115,p3;sub.rn.f64 rd118,rd85,rd116;add.rm.f64 rd119,rd86,rd118;"
  "sub.rn.f64 rd120,rd110,rd117;add.rm.f64 rd121,rd109,rd120;setp.lt.f64 p4,rd121,rd119;selp.f64 rd122,rd121,rd119,p4;add.rn.f64 rd123,rd116,rd85;"
  "add.rp.f64 rd124,rd86,rd123;add.rn.f64 rd125,rd117,rd110;add.rp.f64 rd126,rd109,rd125;setp.lt.f64 p5,rd124,rd126;selp.f64 rd127,rd126,rd124,p5;"
  "setp.lt.f64 p6,rd13,0d0000000000000000;selp.f64 rd128,0dBFA0000000000000,0d3FA0000000000000,p6;fma.rn.f64 rd129,rd12,0d3FB0000000000000,rd128;"
  "add.rn.f64 rd130,rd129,0d4338000000000000;setp.lt.f64 p7,rd37,0d0000000000000000;selp.f64 rd131,0dBFA0000000000000,0d3FA0000000000000,p7;"
  "fma.rn.f64 rd132,rd36,0d3FB0000000000000,rd131;add.rn.f64 rd133,rd132,0d4338000000000000;sub.rn.f64 rd134,rd133,rd130;and.b64 rd135,rd130,1;"
  "setp.ne.b64 p8,rd135,0;setp.gt.f64 p9,rd134,0d0000000000000000;setp.gt.f64 p10,rd134,0d3FF0000000000000;setp.lt.f64 p11,rd122,0dBFF0000000000000;"
  "setp.gt.f64 p12,rd127,0d3FF0000000000000;selp.b64 rd136,-4616189618054758400,rd122,p11;selp.b64 rd137,-4616189618054758400,rd136,p9;"
  "selp.b64 rd138,rd137,rd136,p8;selp.b64 rd139,-4616189618054758400,rd138,p10;selp.b64 rd140,4607182418800017408,rd127,p12;"
  "selp.b64 rd141,rd140,4607182418800017408,p8;selp.b64 rd142,rd141,rd140,p9;selp.b64 rd143,4607182418800017408,rd142,p10;mov.b64 %1,rd143;mov.b64 %0,rd139;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table11()));
  return r;
}

/// `cos(πx)`, exact at multiples of 1/2.
IV_DEVICE Interval<float> cospi(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table8;cvta.to.global.u64 table8,%4;.reg .pred p<9>;.reg .b32 r<131>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;sub.rn.f32 r3,r2,r1;mul.rn.f32 r4,r3,0f41800000;mul.rn.f32 r5,r1,0f3F000000;cvt.rni.f32.f32 r6,r5;"
  "fma.rn.f32 r7,r6,0fC0000000,r1;fma.rn.f32 r8,r7,0f41800000,0f4B400000;add.rn.f32 r9,r8,0fCB400000;fma.rn.f32 r10,r9,0fBD800000,r7;mul.rn.f32 r11,r10,0f40490FDB;"
  "setp.ge.f32 p1,r4,0f42200000;selp.f32 r12,0f00000000,r9,p1;selp.f32 r13,0f00000000,r11,p1;add.rn.f32 r14,r12,0f4B400008;and.b32 r15,r14,15;"
  "mul.wide.u32 rd1,r15,4;mov.b64 rd2,table8;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r16,[rd3];ld.global.nc.b32 r17,[rd3+64];ld.global.nc.b32 r18,[rd3+128];"
  "ld.global.nc.b32 r19,[rd3+192];mul.rn.f32 r20,r13,r13;fma.rn.f32 r21,r20,0f3C087C5D,0fBE2AAAAA;fma.rn.f32 r22,r20,0f3D2A9698,0fBEFFFFFE;"
  "mul.rn.f32 r23,r2,0f3F000000;cvt.rni.f32.f32 r24,r23;fma.rn.f32 r25,r24,0fC0000000,r2;fma.rn.f32 r26,r25,0f41800000,0f4B400000;add.rn.f32 r27,r26,0fCB400000;"
  "fma.rn.f32 r28,r27,0fBD800000,r25;mul.rn.f32 r29,r28,0f40490FDB;sub.rn.f32 r30,r9,r27;add.rn.f32 r31,r4,r30;mul.rn.f32 r32,r31,0f3D000000;"
  "cvt.rni.f32.f32 r33,r32;fma.rn.f32 r34,r33,0f42000000,r27;selp.f32 r35,0f42200000,r34,p1;selp.f32 r36,0f00000000,r29,p1;add.rn.f32 r37,r35,0f4B400008;"
  "and.b32 r38,r37,15;mul.wide.u32 rd4,r38,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r39,[rd5];ld.global.nc.b32 r40,[rd5+64];ld.global.nc.b32 r41,[rd5+128];"
  "ld.global.nc.b32 r42,[rd5+192];mul.rn.f32 r43,r36,r36;fma.rn.f32 r44,r43,0f3C087C5D,0fBE2AAAAA;fma.rn.f32 r45,r43,0f3D2A9698,0fBEFFFFFE;mul.rn.f32 r46,r36,r43;"
  "mul.rn.f32 r47,r28,0f4B800000;mul.rn.f32 r48,r29,0fCB800000;fma.rn.f32 r49,r47,0f40490FDB,r48;fma.rn.f32 r50,r47,0fB3BBBD2E,r49;mul.rn.f32 r51,r50,0f33800000;"
  "selp.f32 r52,0f80000000,r51,p1;fma.rn.f32 r53,r46,r44,r52;shl.b32 r54,r14,27;and.b32 r55,r54,-2147483648;mul.rn.f32 r56,r20,r22;mul.rn.f32 r57,r13,r20;"
  "mul.rn.f32 r58,r10,0f4B800000;mul.rn.f32 r59,r11,0fCB800000;fma.rn.f32 r60,r58,0f40490FDB,r59;fma.rn.f32 r61,r58,0fB3BBBD2E,r60;mul.rn.f32 r62,r61,0f33800000;"
  "selp.f32 r63,0f80000000,r62,p1;fma.rn.f32 r64,r57,r21,r63;fma.rn.f32 r65,r18,r13,r16;sub.rn.f32 r66,r16,r65;fma.rn.f32 r67,r18,r13,r66;add.rn.f32 r68,r17,r67;"
  "fma.rn.f32 r69,r19,r13,r68;fma.rn.f32 r70,r18,r64,r69;fma.rn.f32 r71,r16,r56,r70;xor.b32 r72,r55,r71;xor.b32 r73,r55,r65;mul.rn.f32 r74,r35,0f3E000000;"
  "cvt.rni.f32.f32 r75,r74;sub.rn.f32 r76,r74,r75;abs.f32 r77,r76;abs.f32 r78,r36;add.rn.f32 r79,r78,r77;mul.rn.f32 r80,r12,0f3E000000;cvt.rni.f32.f32 r81,r80;"
  "sub.rn.f32 r82,r80,r81;abs.f32 r83,r82;abs.f32 r84,r13;add.rn.f32 r85,r84,r83;mul.rn.f32 r86,r43,r45;fma.rn.f32 r87,r41,r36,r39;sub.rn.f32 r88,r39,r87;"
  "fma.rn.f32 r89,r41,r36,r88;add.rn.f32 r90,r40,r89;fma.rn.f32 r91,r42,r36,r90;fma.rn.f32 r92,r41,r53,r91;fma.rn.f32 r93,r39,r86,r92;shl.b32 r94,r37,27;"
  "and.b32 r95,r94,-2147483648;xor.b32 r96,r95,r87;xor.b32 r97,r95,r93;abs.f32 r98,r73;mov.b32 r99,0f31BC6A7F;mul.rp.f32 r100,r98,r99;abs.f32 r101,r96;"
  "mul.rp.f32 r102,r101,r99;min.f32 r103,r100,r85;min.f32 r104,r102,r79;sub.rn.f32 r105,r72,r103;add.rm.f32 r106,r73,r105;sub.rn.f32 r107,r97,r104;"
  "add.rm.f32 r108,r96,r107;min.f32 r109,r106,r108;add.rn.f32 r110,r103,r72;add.rp.f32 r111,r73,r110;add.rn.f32 r112,r104,r97;add.rp.f32 r113,r96,r112;"
  "max.f32 r114,r111,r113;setp.lt.f32 p2,r13,0f00000000;selp.f32 r115,0f3EF00000,0f3F080000,p2;fma.rn.f32 r116,r12,0f3D800000,r115;add.rn.f32 r117,r116,0f4B400000;"
  "setp.lt.f32 p3,r36,0f00000000;selp.f32 r118,0f3EF00000,0f3F080000,p3;fma.rn.f32 r119,r35,0f3D800000,r118;add.rn.f32 r120,r119,0f4B400000;"
  "sub.rn.f32 r121,r120,r117;and.b32 r122,r117,1;setp.ne.b32 p4,r122,0;setp.gt.f32 p5,r121,0f00000000;setp.gt.f32 p6,r121,0f3F800000;"
  "setp.lt.f32 p7,r109,0fBF800000;setp.gt.f32 p8,r114,0f3F800000;selp.b32 r123,-1082130432,r109,p7;selp.b32 r124,-1082130432,r123,p5;selp.b32 r125,r124,r123,p4;"
  "selp.b32 r126,-1082130432,r125,p6;selp.b32 r127,1065353216,r114,p8;selp.b32 r128,r127,1065353216,p4;selp.b32 r129,r128,r127,p5;selp.b32 r130,1065353216,r129,p6;"
  "mov.b32 %1,r130;mov.b32 %0,r126;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table8()));
  return r;
}
IV_DEVICE Interval<double> cospi(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table11;cvta.to.global.u64 table11,%4;.reg .pred p<13>;.reg .b64 rd<144>;"
  "mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;sub.rn.f64 rd3,rd2,rd1;mul.rn.f64 rd4,rd3,0d4030000000000000;mul.rn.f64 rd5,rd1,0d3FE0000000000000;cvt.rni.f64.f64 rd6,rd5;"
  "fma.rn.f64 rd7,rd6,0dC000000000000000,rd1;fma.rn.f64 rd8,rd7,0d4030000000000000,0d4338000000000000;add.rn.f64 rd9,rd8,0dC338000000000000;"
  "fma.rn.f64 rd10,rd9,0dBFB0000000000000,rd7;mul.rn.f64 rd11,rd10,0d400921FB54442D18;setp.ge.f64 p1,rd4,0d4044000000000000;"
  "selp.f64 rd12,0d0000000000000000,rd9,p1;selp.f64 rd13,0d0000000000000000,rd11,p1;add.rn.f64 rd14,rd12,0d4338000000000008;and.b64 rd15,rd14,15;"
  "shl.b64 rd16,rd15,3;mov.b64 rd17,table11;add.s64 rd18,rd17,rd16;ld.global.nc.b64 rd19,[rd18];ld.global.nc.b64 rd20,[rd18+128];ld.global.nc.b64 rd21,[rd18+256];"
  "ld.global.nc.b64 rd22,[rd18+384];mul.rn.f64 rd23,rd13,rd13;mul.rn.f64 rd24,rd2,0d3FE0000000000000;cvt.rni.f64.f64 rd25,rd24;"
  "fma.rn.f64 rd26,rd25,0dC000000000000000,rd2;fma.rn.f64 rd27,rd26,0d4030000000000000,0d4338000000000000;add.rn.f64 rd28,rd27,0dC338000000000000;"
  "fma.rn.f64 rd29,rd28,0dBFB0000000000000,rd26;mul.rn.f64 rd30,rd29,0d400921FB54442D18;sub.rn.f64 rd31,rd9,rd28;add.rn.f64 rd32,rd4,rd31;"
  "mul.rn.f64 rd33,rd32,0d3FA0000000000000;cvt.rni.f64.f64 rd34,rd33;fma.rn.f64 rd35,rd34,0d4040000000000000,rd28;selp.f64 rd36,0d4044000000000000,rd35,p1;"
  "selp.f64 rd37,0d0000000000000000,rd30,p1;add.rn.f64 rd38,rd36,0d4338000000000008;and.b64 rd39,rd38,15;shl.b64 rd40,rd39,3;add.s64 rd41,rd17,rd40;"
  "ld.global.nc.b64 rd42,[rd41];ld.global.nc.b64 rd43,[rd41+128];ld.global.nc.b64 rd44,[rd41+256];ld.global.nc.b64 rd45,[rd41+384];mul.rn.f64 rd46,rd37,rd37;"
  "fma.rn.f64 rd47,rd46,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd48,rd47,rd46,0d3FA555555554F671;fma.rn.f64 rd49,rd48,rd46,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd50,rd46,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd51,rd50,rd46,0d3F8111111110F58E;fma.rn.f64 rd52,rd51,rd46,0dBFC5555555555555;"
  "fma.rn.f64 rd53,rd23,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd54,rd53,rd23,0d3FA555555554F671;fma.rn.f64 rd55,rd54,rd23,0dBFDFFFFFFFFFFFFD;"
  "fma.rn.f64 rd56,rd23,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd57,rd56,rd23,0d3F8111111110F58E;fma.rn.f64 rd58,rd57,rd23,0dBFC5555555555555;"
  "mul.rn.f64 rd59,rd37,rd46;mul.rn.f64 rd60,rd29,0d4340000000000000;mul.rn.f64 rd61,rd30,0dC340000000000000;fma.rn.f64 rd62,rd60,0d400921FB54442D18,rd61;"
  "fma.rn.f64 rd63,rd60,0d3CA1A62633145C07,rd62;mul.rn.f64 rd64,rd63,0d3CA0000000000000;selp.f64 rd65,0d8000000000000000,rd64,p1;fma.rn.f64 rd66,rd59,rd52,rd65;"
  "shl.b64 rd67,rd14,59;and.b64 rd68,rd67,-9223372036854775808;mul.rn.f64 rd69,rd23,rd55;mul.rn.f64 rd70,rd13,rd23;mul.rn.f64 rd71,rd10,0d4340000000000000;"
  "mul.rn.f64 rd72,rd11,0dC340000000000000;fma.rn.f64 rd73,rd71,0d400921FB54442D18,rd72;fma.rn.f64 rd74,rd71,0d3CA1A62633145C07,rd73;"
  "mul.rn.f64 rd75,rd74,0d3CA0000000000000;selp.f64 rd76,0d8000000000000000,rd75,p1;fma.rn.f64 rd77,rd70,rd58,rd76;fma.rn.f64 rd78,rd21,rd13,rd19;"
  "sub.rn.f64 rd79,rd19,rd78;fma.rn.f64 rd80,rd21,rd13,rd79;add.rn.f64 rd81,rd20,rd80;fma.rn.f64 rd82,rd22,rd13,rd81;fma.rn.f64 rd83,rd21,rd77,rd82;"
  "fma.rn.f64 rd84,rd19,rd69,rd83;xor.b64 rd85,rd68,rd84;xor.b64 rd86,rd68,rd78;mul.rn.f64 rd87,rd36,0d3FC0000000000000;cvt.rni.f64.f64 rd88,rd87;"
  "sub.rn.f64 rd89,rd87,rd88;abs.f64 rd90,rd89;abs.f64 rd91,rd37;add.rn.f64 rd92,rd91,rd90;mul.rn.f64 rd93,rd12,0d3FC0000000000000;cvt.rni.f64.f64 rd94,rd93;"
  "sub.rn.f64 rd95,rd93,rd94;abs.f64 rd96,rd95;abs.f64 rd97,rd13;add.rn.f64 rd98,rd97,rd96;mul.rn.f64 rd99,rd46,rd49;fma.rn.f64 rd100,rd44,rd37,rd42;"
  "sub.rn.f64 rd101,rd42,rd100;fma.rn.f64 rd102,rd44,rd37,rd101;add.rn.f64 rd103,rd43,rd102;fma.rn.f64 rd104,rd45,rd37,rd103;fma.rn.f64 rd105,rd44,rd66,rd104;"
  "fma.rn.f64 rd106,rd42,rd99,rd105;shl.b64 rd107,rd38,59;and.b64 rd108,rd107,-9223372036854775808;xor.b64 rd109,rd108,rd100;xor.b64 rd110,rd108,rd106;"
  "abs.f64 rd111,rd86;mov.b64 rd112,0d3C678D4FDF3B645A;mul.rp.f64 rd113,rd111,rd112;abs.f64 rd114,rd109;mul.rp.f64 rd115,rd114,rd112;setp.lt.f64 p2,rd98,rd113;"
  "selp.f64 rd116,rd98,rd113,p2;setp.lt.f64 p3,rd92,rd115;selp.f64 rd117,rd92,rd115,p3;sub.rn.f64 rd118,rd85,rd116;add.rm.f64 rd119,rd86,rd118;"
  "sub.rn.f64 rd120,rd110,rd117;add.rm.f64 rd121,rd109,rd120;setp.lt.f64 p4,rd121,rd119;selp.f64 rd122,rd121,rd119,p4;add.rn.f64 rd123,rd116,rd85;"
  "add.rp.f64 rd124,rd86,rd123;add.rn.f64 rd125,rd117,rd110;add.rp.f64 rd126,rd109,rd125;setp.lt.f64 p5,rd124,rd126;selp.f64 rd127,rd126,rd124,p5;"
  "setp.lt.f64 p6,rd13,0d0000000000000000;selp.f64 rd128,0d3FDE000000000000,0d3FE1000000000000,p6;fma.rn.f64 rd129,rd12,0d3FB0000000000000,rd128;"
  "add.rn.f64 rd130,rd129,0d4338000000000000;setp.lt.f64 p7,rd37,0d0000000000000000;selp.f64 rd131,0d3FDE000000000000,0d3FE1000000000000,p7;"
  "fma.rn.f64 rd132,rd36,0d3FB0000000000000,rd131;add.rn.f64 rd133,rd132,0d4338000000000000;sub.rn.f64 rd134,rd133,rd130;and.b64 rd135,rd130,1;"
  "setp.ne.b64 p8,rd135,0;setp.gt.f64 p9,rd134,0d0000000000000000;setp.gt.f64 p10,rd134,0d3FF0000000000000;setp.lt.f64 p11,rd122,0dBFF0000000000000;"
  "setp.gt.f64 p12,rd127,0d3FF0000000000000;selp.b64 rd136,-4616189618054758400,rd122,p11;selp.b64 rd137,-4616189618054758400,rd136,p9;"
  "selp.b64 rd138,rd137,rd136,p8;selp.b64 rd139,-4616189618054758400,rd138,p10;selp.b64 rd140,4607182418800017408,rd127,p12;"
  "selp.b64 rd141,rd140,4607182418800017408,p8;selp.b64 rd142,rd141,rd140,p9;selp.b64 rd143,4607182418800017408,rd142,p10;mov.b64 %1,rd143;mov.b64 %0,rd139;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table11()));
  return r;
}

/// The inverse sine of the part in `[-1, 1]`.
IV_DEVICE Interval<float> asin(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<6>;.reg .b32 r<85>;mov.b32 r1,a_1_0;max.f32 r3,r1,0fBF800000;abs.f32 r4,r3;"
  "setp.gt.f32 p1,r4,0f3F000000;fma.rn.f32 r5,r4,0fBF000000,0f3F000000;mul.rn.f32 r6,r3,r3;selp.f32 r7,r5,r6,p1;mov.b32 r2,a_2_0;min.f32 r8,r2,0f3F800000;"
  "abs.f32 r9,r8;setp.gt.f32 p2,r9,0f3F000000;fma.rn.f32 r10,r9,0fBF000000,0f3F000000;mul.rn.f32 r11,r8,r8;selp.f32 r12,r10,r11,p2;"
  "fma.rn.f32 r13,r12,0f3D1A033F,0f3C6B8415;fma.rn.f32 r14,r13,r12,0f3D025BD9;fma.rn.f32 r15,r14,r12,0f3D3654EB;fma.rn.f32 r16,r15,r12,0f3D999C51;"
  "fma.rn.f32 r17,r16,r12,0f3E2AAAA6;fma.rn.f32 r18,r7,0f3D1A033F,0f3C6B8415;fma.rn.f32 r19,r18,r7,0f3D025BD9;fma.rn.f32 r20,r19,r7,0f3D3654EB;"
  "fma.rn.f32 r21,r20,r7,0f3D999C51;fma.rn.f32 r22,r21,r7,0f3E2AAAA6;mov.b32 r23,0f3F800000;copysign.f32 r24,r8,r23;selp.f32 r25,r24,0f00000000,p2;"
  "fma.rn.f32 r26,r25,0fC0400000,r24;sqrt.rn.f32 r27,r10;neg.f32 r28,r27;fma.rn.f32 r29,r28,r27,r10;add.rn.f32 r30,r27,r27;neg.f32 r31,r30;"
  "sub.s32 r32,2122317824,r27;fma.rn.f32 r33,r31,r32,0f40000000;mul.rn.f32 r34,r33,r32;mul.rn.f32 r35,r29,r34;selp.f32 r36,r35,0f80000000,p2;"
  "selp.f32 r37,r27,r9,p2;copysign.f32 r38,r3,r23;selp.f32 r39,r38,0f00000000,p1;fma.rn.f32 r40,r39,0fC0400000,r38;sqrt.rn.f32 r41,r5;selp.f32 r42,r41,r4,p1;"
  "mul.rn.f32 r43,r40,r42;mul.rn.f32 r44,r7,r22;neg.f32 r45,r41;fma.rn.f32 r46,r45,r41,r5;add.rn.f32 r47,r41,r41;neg.f32 r48,r47;sub.s32 r49,2122317824,r41;"
  "fma.rn.f32 r50,r48,r49,0f40000000;mul.rn.f32 r51,r50,r49;mul.rn.f32 r52,r46,r51;selp.f32 r53,r52,0f80000000,p1;mul.rn.f32 r54,r40,r53;"
  "add.rn.f32 r55,r44,0f3F800000;mul.rn.f32 r56,r39,0f3FC90FDB;fma.rn.f32 r57,r40,r42,r56;sub.rn.f32 r58,r56,r57;fma.rn.f32 r59,r40,r42,r58;"
  "fma.rn.f32 r60,r39,0fB33BBD2E,r59;fma.rn.f32 r61,r54,r55,r60;fma.rn.f32 r62,r43,r44,r61;setp.ltu.f32 p3,r2,0fBF800000;setp.gtu.f32 p4,r1,0f3F800000;"
  "or.pred p5,p4,p3;mul.rn.f32 r63,r12,r17;mul.rn.f32 r64,r25,0f3FC90FDB;fma.rn.f32 r65,r26,r37,r64;sub.rn.f32 r66,r64,r65;fma.rn.f32 r67,r26,r37,r66;"
  "fma.rn.f32 r68,r25,0fB33BBD2E,r67;mul.rn.f32 r69,r26,r36;add.rn.f32 r70,r63,0f3F800000;fma.rn.f32 r71,r69,r70,r68;mul.rn.f32 r72,r26,r37;"
  "fma.rn.f32 r73,r72,r63,r71;abs.f32 r74,r57;mov.b32 r75,0f32E2D0E5;mul.rp.f32 r76,r74,r75;sub.rn.f32 r77,r62,r76;add.rm.f32 r78,r57,r77;abs.f32 r79,r65;"
  "mul.rp.f32 r80,r79,r75;add.rn.f32 r81,r80,r73;add.rp.f32 r82,r65,r81;selp.b32 r83,2143289344,r78,p5;selp.b32 r84,2143289344,r82,p5;mov.b32 %1,r84;"
  "mov.b32 %0,r83;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> asin(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<8>;.reg .b64 rd<99>;mov.b64 rd1,a_1_0;setp.lt.f64 p1,rd1,0dBFF0000000000000;"
  "selp.f64 rd3,0dBFF0000000000000,rd1,p1;abs.f64 rd4,rd3;setp.gt.f64 p2,rd4,0d3FE0000000000000;fma.rn.f64 rd5,rd4,0dBFE0000000000000,0d3FE0000000000000;"
  "mul.rn.f64 rd6,rd3,rd3;selp.f64 rd7,rd5,rd6,p2;mov.b64 rd2,a_2_0;setp.gt.f64 p3,rd2,0d3FF0000000000000;selp.f64 rd8,0d3FF0000000000000,rd2,p3;abs.f64 rd9,rd8;"
  "setp.gt.f64 p4,rd9,0d3FE0000000000000;fma.rn.f64 rd10,rd9,0dBFE0000000000000,0d3FE0000000000000;mul.rn.f64 rd11,rd8,rd8;selp.f64 rd12,rd10,rd11,p4;"
  "fma.rn.f64 rd13,rd12,0d3FA0BB7B2F0E78F4,0dBF9596CFBF2AF867;fma.rn.f64 rd14,rd13,rd12,0d3F964A4DD069BCD3;fma.rn.f64 rd15,rd14,rd12,0d3F6E27F6641A7E2E;"
  "fma.rn.f64 rd16,rd15,rd12,0d3F86178650F68978;fma.rn.f64 rd17,rd16,rd12,0d3F8757AA0D824C1F;fma.rn.f64 rd18,rd17,rd12,0d3F8CA20EAB934AA8;"
  "fma.rn.f64 rd19,rd18,rd12,0d3F91C49E16D4636E;fma.rn.f64 rd20,rd19,rd12,0d3F96E8BDFBB0AF7F;fma.rn.f64 rd21,rd20,rd12,0d3F9F1C71A8CEF866;"
  "fma.rn.f64 rd22,rd21,rd12,0d3FA6DB6DB72289DA;fma.rn.f64 rd23,rd22,rd12,0d3FB333333332DF3B;fma.rn.f64 rd24,rd23,rd12,0d3FC5555555555578;"
  "fma.rn.f64 rd25,rd7,0d3FA0BB7B2F0E78F4,0dBF9596CFBF2AF867;fma.rn.f64 rd26,rd25,rd7,0d3F964A4DD069BCD3;fma.rn.f64 rd27,rd26,rd7,0d3F6E27F6641A7E2E;"
  "fma.rn.f64 rd28,rd27,rd7,0d3F86178650F68978;fma.rn.f64 rd29,rd28,rd7,0d3F8757AA0D824C1F;fma.rn.f64 rd30,rd29,rd7,0d3F8CA20EAB934AA8;"
  "fma.rn.f64 rd31,rd30,rd7,0d3F91C49E16D4636E;fma.rn.f64 rd32,rd31,rd7,0d3F96E8BDFBB0AF7F;fma.rn.f64 rd33,rd32,rd7,0d3F9F1C71A8CEF866;"
  "fma.rn.f64 rd34,rd33,rd7,0d3FA6DB6DB72289DA;fma.rn.f64 rd35,rd34,rd7,0d3FB333333332DF3B;fma.rn.f64 rd36,rd35,rd7,0d3FC5555555555578;"
  "mov.b64 rd37,0d3FF0000000000000;copysign.f64 rd38,rd8,rd37;selp.f64 rd39,rd38,0d0000000000000000,p4;fma.rn.f64 rd40,rd39,0dC008000000000000,rd38;"
  "sqrt.rn.f64 rd41,rd10;neg.f64 rd42,rd41;fma.rn.f64 rd43,rd42,rd41,rd10;add.rn.f64 rd44,rd41,rd41;neg.f64 rd45,rd44;sub.s64 rd46,9209861237972664320,rd41;"
  "fma.rn.f64 rd47,rd45,rd46,0d4000000000000000;mul.rn.f64 rd48,rd47,rd46;mul.rn.f64 rd49,rd43,rd48;selp.f64 rd50,rd49,0d8000000000000000,p4;"
  "selp.f64 rd51,rd41,rd9,p4;copysign.f64 rd52,rd3,rd37;selp.f64 rd53,rd52,0d0000000000000000,p2;fma.rn.f64 rd54,rd53,0dC008000000000000,rd52;sqrt.rn.f64 rd55,rd5;"
  "selp.f64 rd56,rd55,rd4,p2;mul.rn.f64 rd57,rd54,rd56;mul.rn.f64 rd58,rd7,rd36;neg.f64 rd59,rd55;fma.rn.f64 rd60,rd59,rd55,rd5;add.rn.f64 rd61,rd55,rd55;"
  "neg.f64 rd62,rd61;sub.s64 rd63,9209861237972664320,rd55;fma.rn.f64 rd64,rd62,rd63,0d4000000000000000;mul.rn.f64 rd65,rd64,rd63;mul.rn.f64 rd66,rd60,rd65;"
  "selp.f64 rd67,rd66,0d8000000000000000,p2;mul.rn.f64 rd68,rd54,rd67;add.rn.f64 rd69,rd58,0d3FF0000000000000;mul.rn.f64 rd70,rd53,0d3FF921FB54442D18;"
  "fma.rn.f64 rd71,rd54,rd56,rd70;sub.rn.f64 rd72,rd70,rd71;fma.rn.f64 rd73,rd54,rd56,rd72;fma.rn.f64 rd74,rd53,0d3C91A62633145C07,rd73;"
  "fma.rn.f64 rd75,rd68,rd69,rd74;fma.rn.f64 rd76,rd57,rd58,rd75;setp.ltu.f64 p5,rd2,0dBFF0000000000000;setp.gtu.f64 p6,rd1,0d3FF0000000000000;or.pred p7,p6,p5;"
  "mul.rn.f64 rd77,rd12,rd24;mul.rn.f64 rd78,rd39,0d3FF921FB54442D18;fma.rn.f64 rd79,rd40,rd51,rd78;sub.rn.f64 rd80,rd78,rd79;fma.rn.f64 rd81,rd40,rd51,rd80;"
  "fma.rn.f64 rd82,rd39,0d3C91A62633145C07,rd81;mul.rn.f64 rd83,rd40,rd50;add.rn.f64 rd84,rd77,0d3FF0000000000000;fma.rn.f64 rd85,rd83,rd84,rd82;"
  "mul.rn.f64 rd86,rd40,rd51;fma.rn.f64 rd87,rd86,rd77,rd85;abs.f64 rd88,rd71;mov.b64 rd89,0d3C8C5A1CAC083127;mul.rp.f64 rd90,rd88,rd89;sub.rn.f64 rd91,rd76,rd90;"
  "add.rm.f64 rd92,rd71,rd91;abs.f64 rd93,rd79;mul.rp.f64 rd94,rd93,rd89;add.rn.f64 rd95,rd94,rd87;add.rp.f64 rd96,rd79,rd95;"
  "selp.b64 rd97,9221120237041090560,rd92,p7;selp.b64 rd98,9221120237041090560,rd96,p7;mov.b64 %1,rd98;mov.b64 %0,rd97;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The inverse cosine of the part in `[-1, 1]`.
IV_DEVICE Interval<float> acos(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<6>;.reg .b32 r<86>;mov.b32 r1,a_2_0;min.f32 r3,r1,0f3F800000;abs.f32 r4,r3;"
  "setp.gt.f32 p1,r4,0f3F000000;fma.rn.f32 r5,r4,0fBF000000,0f3F000000;mul.rn.f32 r6,r3,r3;selp.f32 r7,r5,r6,p1;mov.b32 r2,a_1_0;max.f32 r8,r2,0fBF800000;"
  "abs.f32 r9,r8;setp.gt.f32 p2,r9,0f3F000000;fma.rn.f32 r10,r9,0fBF000000,0f3F000000;mul.rn.f32 r11,r8,r8;selp.f32 r12,r10,r11,p2;"
  "fma.rn.f32 r13,r12,0f3D1A033F,0f3C6B8415;fma.rn.f32 r14,r13,r12,0f3D025BD9;fma.rn.f32 r15,r14,r12,0f3D3654EB;fma.rn.f32 r16,r15,r12,0f3D999C51;"
  "fma.rn.f32 r17,r16,r12,0f3E2AAAA6;fma.rn.f32 r18,r7,0f3D1A033F,0f3C6B8415;fma.rn.f32 r19,r18,r7,0f3D025BD9;fma.rn.f32 r20,r19,r7,0f3D3654EB;"
  "fma.rn.f32 r21,r20,r7,0f3D999C51;fma.rn.f32 r22,r21,r7,0f3E2AAAA6;mov.b32 r23,0f3F800000;copysign.f32 r24,r8,r23;selp.f32 r25,r24,0f00000000,p2;"
  "fma.rn.f32 r26,r25,0fC0400000,r24;neg.f32 r27,r26;sub.rn.f32 r28,r23,r25;sqrt.rn.f32 r29,r10;neg.f32 r30,r29;fma.rn.f32 r31,r30,r29,r10;add.rn.f32 r32,r29,r29;"
  "neg.f32 r33,r32;sub.s32 r34,2122317824,r29;fma.rn.f32 r35,r33,r34,0f40000000;mul.rn.f32 r36,r35,r34;mul.rn.f32 r37,r31,r36;selp.f32 r38,r37,0f80000000,p2;"
  "selp.f32 r39,r29,r9,p2;sqrt.rn.f32 r40,r5;selp.f32 r41,r40,r4,p1;copysign.f32 r42,r3,r23;selp.f32 r43,r42,0f00000000,p1;fma.rn.f32 r44,r43,0fC0400000,r42;"
  "neg.f32 r45,r44;mul.rn.f32 r46,r41,r45;mul.rn.f32 r47,r7,r22;neg.f32 r48,r40;fma.rn.f32 r49,r48,r40,r5;add.rn.f32 r50,r40,r40;neg.f32 r51,r50;"
  "sub.s32 r52,2122317824,r40;fma.rn.f32 r53,r51,r52,0f40000000;mul.rn.f32 r54,r53,r52;mul.rn.f32 r55,r49,r54;selp.f32 r56,r55,0f80000000,p1;"
  "mul.rn.f32 r57,r56,r45;add.rn.f32 r58,r47,0f3F800000;sub.rn.f32 r59,r23,r43;mul.rn.f32 r60,r59,0f3FC90FDB;fma.rn.f32 r61,r45,r41,r60;sub.rn.f32 r62,r60,r61;"
  "fma.rn.f32 r63,r45,r41,r62;fma.rn.f32 r64,r59,0fB33BBD2E,r63;fma.rn.f32 r65,r57,r58,r64;fma.rn.f32 r66,r46,r47,r65;setp.ltu.f32 p3,r1,0fBF800000;"
  "setp.gtu.f32 p4,r2,0f3F800000;or.pred p5,p4,p3;mul.rn.f32 r67,r12,r17;mul.rn.f32 r68,r28,0f3FC90FDB;fma.rn.f32 r69,r27,r39,r68;sub.rn.f32 r70,r68,r69;"
  "fma.rn.f32 r71,r27,r39,r70;fma.rn.f32 r72,r28,0fB33BBD2E,r71;mul.rn.f32 r73,r38,r27;add.rn.f32 r74,r67,0f3F800000;fma.rn.f32 r75,r73,r74,r72;"
  "mul.rn.f32 r76,r39,r27;fma.rn.f32 r77,r76,r67,r75;abs.f32 r78,r61;fma.rn.f32 r79,r78,0fB2E2D0E5,r66;add.rm.f32 r80,r61,r79;abs.f32 r81,r69;"
  "fma.rn.f32 r82,r81,0f32E2D0E5,r77;add.rp.f32 r83,r69,r82;selp.b32 r84,2143289344,r80,p5;selp.b32 r85,2143289344,r83,p5;mov.b32 %1,r85;mov.b32 %0,r84;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> acos(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<8>;.reg .b64 rd<100>;mov.b64 rd1,a_2_0;setp.gt.f64 p1,rd1,0d3FF0000000000000;"
  "selp.f64 rd3,0d3FF0000000000000,rd1,p1;abs.f64 rd4,rd3;setp.gt.f64 p2,rd4,0d3FE0000000000000;fma.rn.f64 rd5,rd4,0dBFE0000000000000,0d3FE0000000000000;"
  "mul.rn.f64 rd6,rd3,rd3;selp.f64 rd7,rd5,rd6,p2;mov.b64 rd2,a_1_0;setp.lt.f64 p3,rd2,0dBFF0000000000000;selp.f64 rd8,0dBFF0000000000000,rd2,p3;abs.f64 rd9,rd8;"
  "setp.gt.f64 p4,rd9,0d3FE0000000000000;fma.rn.f64 rd10,rd9,0dBFE0000000000000,0d3FE0000000000000;mul.rn.f64 rd11,rd8,rd8;selp.f64 rd12,rd10,rd11,p4;"
  "fma.rn.f64 rd13,rd12,0d3FA0BB7B2F0E78F4,0dBF9596CFBF2AF867;fma.rn.f64 rd14,rd13,rd12,0d3F964A4DD069BCD3;fma.rn.f64 rd15,rd14,rd12,0d3F6E27F6641A7E2E;"
  "fma.rn.f64 rd16,rd15,rd12,0d3F86178650F68978;fma.rn.f64 rd17,rd16,rd12,0d3F8757AA0D824C1F;fma.rn.f64 rd18,rd17,rd12,0d3F8CA20EAB934AA8;"
  "fma.rn.f64 rd19,rd18,rd12,0d3F91C49E16D4636E;fma.rn.f64 rd20,rd19,rd12,0d3F96E8BDFBB0AF7F;fma.rn.f64 rd21,rd20,rd12,0d3F9F1C71A8CEF866;"
  "fma.rn.f64 rd22,rd21,rd12,0d3FA6DB6DB72289DA;fma.rn.f64 rd23,rd22,rd12,0d3FB333333332DF3B;fma.rn.f64 rd24,rd23,rd12,0d3FC5555555555578;"
  "fma.rn.f64 rd25,rd7,0d3FA0BB7B2F0E78F4,0dBF9596CFBF2AF867;fma.rn.f64 rd26,rd25,rd7,0d3F964A4DD069BCD3;fma.rn.f64 rd27,rd26,rd7,0d3F6E27F6641A7E2E;"
  "fma.rn.f64 rd28,rd27,rd7,0d3F86178650F68978;fma.rn.f64 rd29,rd28,rd7,0d3F8757AA0D824C1F;fma.rn.f64 rd30,rd29,rd7,0d3F8CA20EAB934AA8;"
  "fma.rn.f64 rd31,rd30,rd7,0d3F91C49E16D4636E;fma.rn.f64 rd32,rd31,rd7,0d3F96E8BDFBB0AF7F;fma.rn.f64 rd33,rd32,rd7,0d3F9F1C71A8CEF866;"
  "fma.rn.f64 rd34,rd33,rd7,0d3FA6DB6DB72289DA;fma.rn.f64 rd35,rd34,rd7,0d3FB333333332DF3B;fma.rn.f64 rd36,rd35,rd7,0d3FC5555555555578;"
  "mov.b64 rd37,0d3FF0000000000000;copysign.f64 rd38,rd8,rd37;selp.f64 rd39,rd38,0d0000000000000000,p4;fma.rn.f64 rd40,rd39,0dC008000000000000,rd38;"
  "neg.f64 rd41,rd40;sub.rn.f64 rd42,rd37,rd39;sqrt.rn.f64 rd43,rd10;neg.f64 rd44,rd43;fma.rn.f64 rd45,rd44,rd43,rd10;add.rn.f64 rd46,rd43,rd43;neg.f64 rd47,rd46;"
  "sub.s64 rd48,9209861237972664320,rd43;fma.rn.f64 rd49,rd47,rd48,0d4000000000000000;mul.rn.f64 rd50,rd49,rd48;mul.rn.f64 rd51,rd45,rd50;"
  "selp.f64 rd52,rd51,0d8000000000000000,p4;selp.f64 rd53,rd43,rd9,p4;sqrt.rn.f64 rd54,rd5;selp.f64 rd55,rd54,rd4,p2;copysign.f64 rd56,rd3,rd37;"
  "selp.f64 rd57,rd56,0d0000000000000000,p2;fma.rn.f64 rd58,rd57,0dC008000000000000,rd56;neg.f64 rd59,rd58;mul.rn.f64 rd60,rd55,rd59;mul.rn.f64 rd61,rd7,rd36;"
  "neg.f64 rd62,rd54;fma.rn.f64 rd63,rd62,rd54,rd5;add.rn.f64 rd64,rd54,rd54;neg.f64 rd65,rd64;sub.s64 rd66,9209861237972664320,rd54;"
  "fma.rn.f64 rd67,rd65,rd66,0d4000000000000000;mul.rn.f64 rd68,rd67,rd66;mul.rn.f64 rd69,rd63,rd68;selp.f64 rd70,rd69,0d8000000000000000,p2;"
  "mul.rn.f64 rd71,rd70,rd59;add.rn.f64 rd72,rd61,0d3FF0000000000000;sub.rn.f64 rd73,rd37,rd57;mul.rn.f64 rd74,rd73,0d3FF921FB54442D18;"
  "fma.rn.f64 rd75,rd59,rd55,rd74;sub.rn.f64 rd76,rd74,rd75;fma.rn.f64 rd77,rd59,rd55,rd76;fma.rn.f64 rd78,rd73,0d3C91A62633145C07,rd77;"
  "fma.rn.f64 rd79,rd71,rd72,rd78;fma.rn.f64 rd80,rd60,rd61,rd79;setp.ltu.f64 p5,rd1,0dBFF0000000000000;setp.gtu.f64 p6,rd2,0d3FF0000000000000;or.pred p7,p6,p5;"
  "mul.rn.f64 rd81,rd12,rd24;mul.rn.f64 rd82,rd42,0d3FF921FB54442D18;fma.rn.f64 rd83,rd41,rd53,rd82;sub.rn.f64 rd84,rd82,rd83;fma.rn.f64 rd85,rd41,rd53,rd84;"
  "fma.rn.f64 rd86,rd42,0d3C91A62633145C07,rd85;mul.rn.f64 rd87,rd52,rd41;add.rn.f64 rd88,rd81,0d3FF0000000000000;fma.rn.f64 rd89,rd87,rd88,rd86;"
  "mul.rn.f64 rd90,rd53,rd41;fma.rn.f64 rd91,rd90,rd81,rd89;abs.f64 rd92,rd75;fma.rn.f64 rd93,rd92,0dBC8C5A1CAC083127,rd80;add.rm.f64 rd94,rd75,rd93;"
  "abs.f64 rd95,rd83;fma.rn.f64 rd96,rd95,0d3C8C5A1CAC083127,rd91;add.rp.f64 rd97,rd83,rd96;selp.b64 rd98,9221120237041090560,rd94,p7;"
  "selp.b64 rd99,9221120237041090560,rd97,p7;mov.b64 %1,rd99;mov.b64 %0,rd98;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The inverse tangent.
IV_DEVICE Interval<float> atan(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table13;cvta.to.global.u64 table13,%4;.reg .pred p<3>;.reg .b32 r<98>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;and.b32 r3,r1,2147483647;setp.gt.f32 p1,r3,0f3F800000;max.f32 r4,r3,0f3F800000;min.f32 r5,r4,0f50800000;"
  "selp.f32 r6,0f3F800000,r3,p1;sub.s32 r7,r5,r6;add.s32 r8,r7,138412032;min.f32 r9,r8,0f09800000;shr.u32 r10,r9,23;or.b32 r11,r10,4;selp.b32 r12,r11,r10,p1;"
  "and.b32 r13,r12,15;mul.wide.u32 rd1,r13,4;mov.b64 rd2,table13;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r14,[rd3];neg.f32 r15,r14;fma.rn.f32 r16,r15,r5,r6;"
  "neg.f32 r17,r16;selp.f32 r18,r17,r16,p1;fma.rn.f32 r19,r14,r6,r5;sub.rn.f32 r20,r5,r19;fma.rn.f32 r21,r14,r6,r20;add.rn.f32 r22,r19,r21;rcp.rn.f32 r23,r22;"
  "mul.rn.f32 r24,r18,r23;ld.global.nc.b32 r25,[rd3+64];ld.global.nc.b32 r26,[rd3+128];mul.rn.f32 r27,r24,r24;mov.b32 r2,a_2_0;and.b32 r28,r2,2147483647;"
  "setp.gt.f32 p2,r28,0f3F800000;max.f32 r29,r28,0f3F800000;min.f32 r30,r29,0f50800000;selp.f32 r31,0f3F800000,r28,p2;sub.s32 r32,r30,r31;"
  "add.s32 r33,r32,138412032;min.f32 r34,r33,0f09800000;shr.u32 r35,r34,23;or.b32 r36,r35,4;selp.b32 r37,r36,r35,p2;and.b32 r38,r37,15;mul.wide.u32 rd4,r38,4;"
  "add.s64 rd5,rd2,rd4;ld.global.nc.b32 r39,[rd5];neg.f32 r40,r39;fma.rn.f32 r41,r40,r30,r31;neg.f32 r42,r41;selp.f32 r43,r42,r41,p2;fma.rn.f32 r44,r39,r31,r30;"
  "sub.rn.f32 r45,r30,r44;fma.rn.f32 r46,r39,r31,r45;add.rn.f32 r47,r44,r46;rcp.rn.f32 r48,r47;mul.rn.f32 r49,r43,r48;ld.global.nc.b32 r50,[rd5+64];"
  "ld.global.nc.b32 r51,[rd5+128];mul.rn.f32 r52,r49,r49;fma.rn.f32 r53,r52,0f3DD1BD70,0fBE11FA01;fma.rn.f32 r54,r53,r52,0f3E4CCBAE;"
  "fma.rn.f32 r55,r54,r52,0fBEAAAAAA;fma.rn.f32 r56,r27,0f3DD1BD70,0fBE11FA01;fma.rn.f32 r57,r56,r27,0f3E4CCBAE;fma.rn.f32 r58,r57,r27,0fBEAAAAAA;"
  "add.rn.f32 r59,r50,r49;sub.rn.f32 r60,r50,r59;add.rn.f32 r61,r49,r60;neg.f32 r62,r49;fma.rn.f32 r63,r62,r44,r43;fma.rn.f32 r64,r62,r46,r63;"
  "mul.rn.f32 r65,r48,r64;and.b32 r66,r1,-2147483648;add.rn.f32 r67,r25,r24;xor.b32 r68,r66,r67;neg.f32 r69,r24;fma.rn.f32 r70,r69,r19,r18;"
  "fma.rn.f32 r71,r69,r21,r70;mul.rn.f32 r72,r23,r71;neg.f32 r73,r72;fma.rn.f32 r74,r24,r58,r73;sub.rn.f32 r75,r25,r67;add.rn.f32 r76,r24,r75;"
  "add.rn.f32 r77,r26,r76;add.rn.f32 r78,r72,r77;fma.rn.f32 r79,r27,r74,r78;xor.b32 r80,r66,r79;abs.f32 r81,r68;mov.b32 r82,0f32000000;mul.rp.f32 r83,r81,r82;"
  "sub.rn.f32 r84,r80,r83;add.rm.f32 r85,r68,r84;neg.f32 r86,r65;fma.rn.f32 r87,r49,r55,r86;add.rn.f32 r88,r51,r61;add.rn.f32 r89,r65,r88;"
  "fma.rn.f32 r90,r52,r87,r89;and.b32 r91,r2,-2147483648;xor.b32 r92,r91,r59;xor.b32 r93,r91,r90;abs.f32 r94,r92;mul.rp.f32 r95,r94,r82;add.rn.f32 r96,r95,r93;"
  "add.rp.f32 r97,r92,r96;mov.b32 %1,r97;mov.b32 %0,r85;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table13()));
  return r;
}
IV_DEVICE Interval<double> atan(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table14;cvta.to.global.u64 table14,%4;.reg .pred p<9>;.reg .b64 rd<111>;"
  "mov.b64 rd1,a_1_0;and.b64 rd3,rd1,9223372036854775807;setp.gt.f64 p1,rd3,0d3FF0000000000000;setp.lt.f64 p2,rd3,0d3FF0000000000000;"
  "selp.f64 rd4,0d3FF0000000000000,rd3,p2;setp.gt.f64 p3,rd4,0d43E0000000000000;selp.f64 rd5,0d43E0000000000000,rd4,p3;selp.f64 rd6,0d3FF0000000000000,rd3,p1;"
  "sub.s64 rd7,rd5,rd6;add.s64 rd8,rd7,74309393851613184;setp.gt.f64 p4,rd8,0d0130000000000000;selp.f64 rd9,0d0130000000000000,rd8,p4;shr.u64 rd10,rd9,52;"
  "or.b64 rd11,rd10,4;selp.b64 rd12,rd11,rd10,p1;and.b64 rd13,rd12,15;shl.b64 rd14,rd13,3;mov.b64 rd15,table14;add.s64 rd16,rd15,rd14;ld.global.nc.b64 rd17,[rd16];"
  "neg.f64 rd18,rd17;fma.rn.f64 rd19,rd18,rd5,rd6;neg.f64 rd20,rd19;selp.f64 rd21,rd20,rd19,p1;fma.rn.f64 rd22,rd17,rd6,rd5;sub.rn.f64 rd23,rd5,rd22;"
  "fma.rn.f64 rd24,rd17,rd6,rd23;add.rn.f64 rd25,rd22,rd24;rcp.rn.f64 rd26,rd25;mul.rn.f64 rd27,rd21,rd26;ld.global.nc.b64 rd28,[rd16+128];"
  "ld.global.nc.b64 rd29,[rd16+256];mul.rn.f64 rd30,rd27,rd27;mov.b64 rd2,a_2_0;and.b64 rd31,rd2,9223372036854775807;setp.gt.f64 p5,rd31,0d3FF0000000000000;"
  "setp.lt.f64 p6,rd31,0d3FF0000000000000;selp.f64 rd32,0d3FF0000000000000,rd31,p6;setp.gt.f64 p7,rd32,0d43E0000000000000;selp.f64 rd33,0d43E0000000000000,rd32,p7;"
  "selp.f64 rd34,0d3FF0000000000000,rd31,p5;sub.s64 rd35,rd33,rd34;add.s64 rd36,rd35,74309393851613184;setp.gt.f64 p8,rd36,0d0130000000000000;"
  "selp.f64 rd37,0d0130000000000000,rd36,p8;shr.u64 rd38,rd37,52;or.b64 rd39,rd38,4;selp.b64 rd40,rd39,rd38,p5;and.b64 rd41,rd40,15;shl.b64 rd42,rd41,3;"
  "add.s64 rd43,rd15,rd42;ld.global.nc.b64 rd44,[rd43];neg.f64 rd45,rd44;fma.rn.f64 rd46,rd45,rd33,rd34;neg.f64 rd47,rd46;selp.f64 rd48,rd47,rd46,p5;"
  "fma.rn.f64 rd49,rd44,rd34,rd33;sub.rn.f64 rd50,rd33,rd49;fma.rn.f64 rd51,rd44,rd34,rd50;add.rn.f64 rd52,rd49,rd51;rcp.rn.f64 rd53,rd52;"
  "mul.rn.f64 rd54,rd48,rd53;ld.global.nc.b64 rd55,[rd43+128];ld.global.nc.b64 rd56,[rd43+256];mul.rn.f64 rd57,rd54,rd54;"
  "fma.rn.f64 rd58,rd57,0d3FA9B9BE67A22701,0dBFB0E8960FA61E7B;fma.rn.f64 rd59,rd58,rd57,0d3FB3AFA3B1743E9E;fma.rn.f64 rd60,rd59,rd57,0dBFB745C81C967FC4;"
  "fma.rn.f64 rd61,rd60,rd57,0d3FBC71C6FC68CACB;fma.rn.f64 rd62,rd61,rd57,0dBFC24924922AC060;fma.rn.f64 rd63,rd62,rd57,0d3FC9999999997DC3;"
  "fma.rn.f64 rd64,rd63,rd57,0dBFD5555555555551;fma.rn.f64 rd65,rd30,0d3FA9B9BE67A22701,0dBFB0E8960FA61E7B;fma.rn.f64 rd66,rd65,rd30,0d3FB3AFA3B1743E9E;"
  "fma.rn.f64 rd67,rd66,rd30,0dBFB745C81C967FC4;fma.rn.f64 rd68,rd67,rd30,0d3FBC71C6FC68CACB;fma.rn.f64 rd69,rd68,rd30,0dBFC24924922AC060;"
  "fma.rn.f64 rd70,rd69,rd30,0d3FC9999999997DC3;fma.rn.f64 rd71,rd70,rd30,0dBFD5555555555551;add.rn.f64 rd72,rd55,rd54;sub.rn.f64 rd73,rd55,rd72;"
  "add.rn.f64 rd74,rd54,rd73;neg.f64 rd75,rd54;fma.rn.f64 rd76,rd75,rd49,rd48;fma.rn.f64 rd77,rd75,rd51,rd76;mul.rn.f64 rd78,rd53,rd77;"
  "and.b64 rd79,rd1,-9223372036854775808;add.rn.f64 rd80,rd28,rd27;xor.b64 rd81,rd79,rd80;neg.f64 rd82,rd27;fma.rn.f64 rd83,rd82,rd22,rd21;"
  "fma.rn.f64 rd84,rd82,rd24,rd83;mul.rn.f64 rd85,rd26,rd84;neg.f64 rd86,rd85;fma.rn.f64 rd87,rd27,rd71,rd86;sub.rn.f64 rd88,rd28,rd80;add.rn.f64 rd89,rd27,rd88;"
  "add.rn.f64 rd90,rd29,rd89;add.rn.f64 rd91,rd85,rd90;fma.rn.f64 rd92,rd30,rd87,rd91;xor.b64 rd93,rd79,rd92;abs.f64 rd94,rd81;mov.b64 rd95,0d3C70000000000000;"
  "mul.rp.f64 rd96,rd94,rd95;sub.rn.f64 rd97,rd93,rd96;add.rm.f64 rd98,rd81,rd97;neg.f64 rd99,rd78;fma.rn.f64 rd100,rd54,rd64,rd99;add.rn.f64 rd101,rd56,rd74;"
  "add.rn.f64 rd102,rd78,rd101;fma.rn.f64 rd103,rd57,rd100,rd102;and.b64 rd104,rd2,-9223372036854775808;xor.b64 rd105,rd104,rd72;xor.b64 rd106,rd104,rd103;"
  "abs.f64 rd107,rd105;mul.rp.f64 rd108,rd107,rd95;add.rn.f64 rd109,rd108,rd106;add.rp.f64 rd110,rd105,rd109;mov.b64 %1,rd110;mov.b64 %0,rd98;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table14()));
  return r;
}

/// The angle in `(-π, π]` of the points `(x, y)` other than the origin.
IV_DEVICE Interval<float> atan2(Interval<float> y, Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .b64 table13;"
  "cvta.to.global.u64 table13,%6;.reg .pred p<58>;.reg .b32 r<151>;.reg .b64 rd<6>;mov.b32 r11,a_1_0;mov.b32 r12,a_2_0;mov.b32 r13,a_3_0;mov.b32 r14,a_4_0;"
  "setp.ltu.f32 p2,r11,0f00000000;setp.ge.f32 p3,r11,0f00000000;setp.geu.f32 p4,r13,0f00000000;setp.gt.f32 p5,r14,0f00000000;setp.gt.f32 p6,r12,0f00000000;"
  "selp.f32 r15,r11,r12,p4;selp.f32 r16,r15,r12,p2;selp.f32 r17,r11,r16,p5;selp.f32 r1,r17,r16,p3;selp.f32 r67,r14,r13,p3;add.rn.f32 r2,r1,0f00000000;"
  "abs.f32 r3,r2;abs.f32 r4,r67;setp.lt.f32 p7,r4,r3;setp.lt.f32 p56,r67,0f00000000;selp.f32 r18,r67,r2,p7;abs.f32 r144,r18;selp.f32 r5,r2,r67,p7;abs.f32 r143,r5;"
  "setp.lt.f32 p8,r144,0f2A800000;setp.gt.f32 p9,r143,0f54800000;or.pred p10,p8,p9;mov.pred p55,0;@p10 bra B11;B1:or.pred p1,p3,p6;sub.s32 r23,r143,r144;"
  "add.s32 r24,r23,138412032;min.f32 r25,r24,0f09800000;shr.u32 r26,r25,23;or.b32 r27,r26,4;selp.b32 r28,r27,r26,p7;or.b32 r29,r28,8;selp.b32 r30,r29,r28,p56;"
  "xor.pred p18,p7,p56;and.b32 r31,r30,15;mul.wide.u32 rd1,r31,4;mov.b64 rd2,table13;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r32,[rd3];neg.f32 r33,r32;"
  "fma.rn.f32 r34,r33,r143,r144;neg.f32 r35,r34;selp.f32 r36,r35,r34,p18;fma.rn.f32 r37,r32,r144,r143;sub.rn.f32 r38,r143,r37;fma.rn.f32 r39,r32,r144,r38;"
  "add.rn.f32 r40,r37,r39;rcp.rn.f32 r41,r40;mul.rn.f32 r42,r36,r41;ld.global.nc.b32 r43,[rd3+64];ld.global.nc.b32 r44,[rd3+128];mul.rn.f32 r45,r42,r42;"
  "fma.rn.f32 r46,r45,0f3DD1BD70,0fBE11FA01;fma.rn.f32 r47,r46,r45,0f3E4CCBAE;fma.rn.f32 r48,r47,r45,0fBEAAAAAA;neg.f32 r49,r42;fma.rn.f32 r50,r49,r37,r36;"
  "fma.rn.f32 r51,r49,r39,r50;mul.rn.f32 r52,r41,r51;add.rn.f32 r53,r43,r42;sub.rn.f32 r54,r43,r53;add.rn.f32 r55,r42,r54;neg.f32 r56,r52;"
  "fma.rn.f32 r57,r42,r48,r56;add.rn.f32 r58,r44,r55;add.rn.f32 r59,r52,r58;fma.rn.f32 r60,r45,r57,r59;and.b32 r61,r2,-2147483648;xor.b32 r62,r61,r53;"
  "xor.b32 r63,r61,r60;abs.f32 r64,r62;fma.rn.f32 r65,r64,0fB2000000,r63;add.rm.f32 r146,r62,r65;@p55 bra B2;bra.uni B5;B2:rcp.approx.ftz.f32 r66,r67;"
  "neg.f32 r68,r67;fma.rn.f32 r69,r68,r66,0f3F800000;mul.rn.f32 r70,r2,r66;fma.rn.f32 r71,r68,r70,r2;fma.rn.f32 r72,r71,r66,r70;fma.rn.f32 r73,r68,r72,r2;"
  "fma.rm.f32 r145,r73,r66,r72;setp.ge.f32 p19,r3,0f0E000000;setp.num.f32 p20,r145,r145;and.pred p21,p19,p20;abs.f32 r74,r69;setp.lt.f32 p22,r74,0f36800000;"
  "and.pred p23,p22,p21;@p23 bra B4;bra.uni B3;B4:setp.gt.f32 p24,r1,0f00000000;mov.b32 r75,0f3F7FFFFF;mul.rm.f32 r76,r145,r75;selp.f32 r146,r76,r145,p24;B5:"
  "setp.leu.f32 p25,r14,0f00000000;setp.lt.f32 p26,r13,0f00000000;selp.f32 r77,r11,r12,p25;selp.f32 r78,r12,r77,p1;selp.f32 r79,r11,r78,p26;selp.f32 r6,r79,r78,p1;"
  "selp.f32 r129,r13,r14,p1;add.rn.f32 r7,r6,0f00000000;abs.f32 r8,r7;abs.f32 r9,r129;setp.lt.f32 p27,r9,r8;selp.f32 r80,r129,r7,p27;abs.f32 r148,r80;"
  "selp.f32 r10,r7,r129,p27;abs.f32 r147,r10;setp.lt.f32 p28,r148,0f2A800000;setp.gt.f32 p29,r147,0f54800000;or.pred p30,p28,p29;mov.pred p57,0;@p30 bra B12;B6:"
  "setp.lt.f32 p38,r129,0f00000000;sub.s32 r85,r147,r148;add.s32 r86,r85,138412032;min.f32 r87,r86,0f09800000;shr.u32 r88,r87,23;or.b32 r89,r88,4;"
  "selp.b32 r90,r89,r88,p27;or.b32 r91,r90,8;selp.b32 r92,r91,r90,p38;xor.pred p39,p38,p27;and.b32 r93,r92,15;mul.wide.u32 rd4,r93,4;add.s64 rd5,rd2,rd4;"
  "ld.global.nc.b32 r94,[rd5];neg.f32 r95,r94;fma.rn.f32 r96,r95,r147,r148;neg.f32 r97,r96;selp.f32 r98,r97,r96,p39;fma.rn.f32 r99,r94,r148,r147;"
  "sub.rn.f32 r100,r147,r99;fma.rn.f32 r101,r94,r148,r100;add.rn.f32 r102,r99,r101;rcp.rn.f32 r103,r102;mul.rn.f32 r104,r98,r103;ld.global.nc.b32 r105,[rd5+64];"
  "ld.global.nc.b32 r106,[rd5+128];mul.rn.f32 r107,r104,r104;fma.rn.f32 r108,r107,0f3DD1BD70,0fBE11FA01;fma.rn.f32 r109,r108,r107,0f3E4CCBAE;"
  "fma.rn.f32 r110,r109,r107,0fBEAAAAAA;neg.f32 r111,r104;fma.rn.f32 r112,r111,r99,r98;fma.rn.f32 r113,r111,r101,r112;mul.rn.f32 r114,r103,r113;"
  "add.rn.f32 r115,r105,r104;sub.rn.f32 r116,r105,r115;add.rn.f32 r117,r104,r116;neg.f32 r118,r114;fma.rn.f32 r119,r104,r110,r118;add.rn.f32 r120,r106,r117;"
  "add.rn.f32 r121,r114,r120;fma.rn.f32 r122,r107,r119,r121;and.b32 r123,r7,-2147483648;xor.b32 r124,r123,r115;xor.b32 r125,r123,r122;abs.f32 r126,r124;"
  "fma.rn.f32 r127,r126,0f32000000,r125;add.rp.f32 r150,r124,r127;@p57 bra B7;bra.uni B10;B7:rcp.approx.ftz.f32 r128,r129;neg.f32 r130,r129;"
  "fma.rn.f32 r131,r130,r128,0f3F800000;mul.rn.f32 r132,r7,r128;fma.rn.f32 r133,r130,r132,r7;fma.rn.f32 r134,r133,r128,r132;fma.rn.f32 r135,r130,r134,r7;"
  "fma.rp.f32 r149,r135,r128,r134;setp.ge.f32 p40,r8,0f0E000000;setp.num.f32 p41,r149,r149;and.pred p42,p40,p41;abs.f32 r136,r131;setp.lt.f32 p43,r136,0f36800000;"
  "and.pred p44,p43,p42;@p44 bra B9;bra.uni B8;B9:setp.lt.f32 p45,r6,0f00000000;mov.b32 r137,0f3F7FFFFF;mul.rp.f32 r138,r149,r137;selp.f32 r150,r138,r149,p45;B10:"
  "setp.ge.f32 p46,r12,0f00000000;and.pred p47,p46,p2;and.pred p48,p47,p26;setp.le.f32 p49,r12,0f00000000;and.pred p50,p4,p25;and.pred p51,p49,p50;"
  "and.pred p52,p3,p51;setp.nan.f32 p53,r13,r11;or.pred p54,p53,p52;selp.b32 r139,-1068953637,r146,p48;selp.b32 r140,2143289344,r139,p54;"
  "selp.b32 r141,1078530011,r150,p48;selp.b32 r142,2143289344,r141,p54;mov.b32 %1,r142;mov.b32 %0,r140;bra Bend;B11:setp.lt.f32 p11,r67,0f00000000;"
  "setp.geu.f32 p12,r4,r3;setp.eq.f32 p13,r5,0f00000000;or.pred p56,p11,p13;not.pred p14,p56;setp.gt.f32 p15,r143,0f3F800000;"
  "selp.f32 r19,0f15800000,0f69800000,p15;mul.rn.f32 r20,r144,r19;mul.rn.f32 r21,r143,r19;mul.rn.f32 r22,r20,0f50800000;setp.le.f32 p16,r22,r21;"
  "selp.f32 r144,0f00000000,r20,p16;selp.f32 r143,0f3F800000,r21,p16;and.pred p17,p12,p14;and.pred p55,p16,p17;bra.uni B1;B12:setp.geu.f32 p31,r129,0f00000000;"
  "setp.geu.f32 p32,r9,r8;setp.neu.f32 p33,r10,0f00000000;setp.gt.f32 p34,r147,0f3F800000;selp.f32 r81,0f15800000,0f69800000,p34;mul.rn.f32 r82,r148,r81;"
  "mul.rn.f32 r83,r147,r81;mul.rn.f32 r84,r82,0f50800000;setp.le.f32 p35,r84,r83;selp.f32 r148,0f00000000,r82,p35;selp.f32 r147,0f3F800000,r83,p35;"
  "and.pred p36,p31,p32;and.pred p37,p33,p36;and.pred p57,p37,p35;bra.uni B6;B3:div.rm.f32 r145,r2,r67;bra.uni B4;B8:div.rp.f32 r149,r7,r129;bra.uni B9;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(y.lo), "f"(y.hi), "f"(x.lo), "f"(x.hi), "l"(detail::table13()));
  return r;
}
IV_DEVICE Interval<double> atan2(Interval<double> y, Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .b64 table14;"
  "cvta.to.global.u64 table14,%6;.reg .pred p<60>;.reg .b64 rd<166>;mov.b64 rd11,a_1_0;mov.b64 rd12,a_2_0;mov.b64 rd13,a_3_0;mov.b64 rd14,a_4_0;"
  "setp.ltu.f64 p2,rd11,0d0000000000000000;setp.ge.f64 p3,rd11,0d0000000000000000;setp.geu.f64 p4,rd13,0d0000000000000000;setp.gt.f64 p5,rd14,0d0000000000000000;"
  "setp.gt.f64 p6,rd12,0d0000000000000000;selp.f64 rd15,rd11,rd12,p4;selp.f64 rd16,rd15,rd12,p2;selp.f64 rd17,rd11,rd16,p5;selp.f64 rd1,rd17,rd16,p3;"
  "selp.f64 rd74,rd14,rd13,p3;add.rn.f64 rd2,rd1,0d0000000000000000;abs.f64 rd3,rd2;abs.f64 rd4,rd74;setp.lt.f64 p7,rd4,rd3;"
  "setp.lt.f64 p58,rd74,0d0000000000000000;selp.f64 rd18,rd74,rd2,p7;abs.f64 rd159,rd18;selp.f64 rd5,rd2,rd74,p7;abs.f64 rd158,rd5;"
  "setp.lt.f64 p8,rd159,0d2AA0000000000000;setp.gt.f64 p9,rd158,0d5540000000000000;or.pred p10,p8,p9;mov.pred p57,0;@p10 bra B11;B1:or.pred p1,p3,p6;"
  "sub.s64 rd23,rd158,rd159;add.s64 rd24,rd23,74309393851613184;setp.gt.f64 p18,rd24,0d0130000000000000;selp.f64 rd25,0d0130000000000000,rd24,p18;"
  "shr.u64 rd26,rd25,52;or.b64 rd27,rd26,4;selp.b64 rd28,rd27,rd26,p7;or.b64 rd29,rd28,8;selp.b64 rd30,rd29,rd28,p58;xor.pred p19,p7,p58;and.b64 rd31,rd30,15;"
  "shl.b64 rd32,rd31,3;mov.b64 rd33,table14;add.s64 rd34,rd33,rd32;ld.global.nc.b64 rd35,[rd34];neg.f64 rd36,rd35;fma.rn.f64 rd37,rd36,rd158,rd159;"
  "neg.f64 rd38,rd37;selp.f64 rd39,rd38,rd37,p19;fma.rn.f64 rd40,rd35,rd159,rd158;sub.rn.f64 rd41,rd158,rd40;fma.rn.f64 rd42,rd35,rd159,rd41;"
  "add.rn.f64 rd43,rd40,rd42;rcp.rn.f64 rd44,rd43;mul.rn.f64 rd45,rd39,rd44;ld.global.nc.b64 rd46,[rd34+128];ld.global.nc.b64 rd47,[rd34+256];"
  "mul.rn.f64 rd48,rd45,rd45;fma.rn.f64 rd49,rd48,0d3FA9B9BE67A22701,0dBFB0E8960FA61E7B;fma.rn.f64 rd50,rd49,rd48,0d3FB3AFA3B1743E9E;"
  "fma.rn.f64 rd51,rd50,rd48,0dBFB745C81C967FC4;fma.rn.f64 rd52,rd51,rd48,0d3FBC71C6FC68CACB;fma.rn.f64 rd53,rd52,rd48,0dBFC24924922AC060;"
  "fma.rn.f64 rd54,rd53,rd48,0d3FC9999999997DC3;fma.rn.f64 rd55,rd54,rd48,0dBFD5555555555551;neg.f64 rd56,rd45;fma.rn.f64 rd57,rd56,rd40,rd39;"
  "fma.rn.f64 rd58,rd56,rd42,rd57;mul.rn.f64 rd59,rd44,rd58;add.rn.f64 rd60,rd46,rd45;sub.rn.f64 rd61,rd46,rd60;add.rn.f64 rd62,rd45,rd61;neg.f64 rd63,rd59;"
  "fma.rn.f64 rd64,rd45,rd55,rd63;add.rn.f64 rd65,rd47,rd62;add.rn.f64 rd66,rd59,rd65;fma.rn.f64 rd67,rd48,rd64,rd66;and.b64 rd68,rd2,-9223372036854775808;"
  "xor.b64 rd69,rd68,rd60;xor.b64 rd70,rd68,rd67;abs.f64 rd71,rd69;fma.rn.f64 rd72,rd71,0dBC70000000000000,rd70;add.rm.f64 rd161,rd69,rd72;@p57 bra B2;bra.uni B5;"
  "B2:rcp.approx.ftz.f64 rd73,rd74;neg.f64 rd75,rd74;fma.rn.f64 rd76,rd75,rd73,0d3FF0000000000000;fma.rn.f64 rd77,rd73,rd76,rd73;mul.rn.f64 rd78,rd2,rd77;"
  "fma.rn.f64 rd79,rd75,rd78,rd2;fma.rn.f64 rd80,rd79,rd77,rd78;fma.rn.f64 rd81,rd75,rd80,rd2;fma.rm.f64 rd160,rd81,rd77,rd80;"
  "setp.ge.f64 p20,rd3,0d0390000000000000;setp.num.f64 p21,rd160,rd160;and.pred p22,p20,p21;abs.f64 rd82,rd76;setp.lt.f64 p23,rd82,0d3ED0000000000000;"
  "and.pred p24,p23,p22;@p24 bra B4;bra.uni B3;B4:setp.gt.f64 p25,rd1,0d0000000000000000;mov.b64 rd83,0d3FEFFFFFFFFFFFFF;mul.rm.f64 rd84,rd160,rd83;"
  "selp.f64 rd161,rd84,rd160,p25;B5:setp.leu.f64 p26,rd14,0d0000000000000000;setp.lt.f64 p27,rd13,0d0000000000000000;selp.f64 rd85,rd11,rd12,p26;"
  "selp.f64 rd86,rd12,rd85,p1;selp.f64 rd87,rd11,rd86,p27;selp.f64 rd6,rd87,rd86,p1;selp.f64 rd143,rd13,rd14,p1;add.rn.f64 rd7,rd6,0d0000000000000000;"
  "abs.f64 rd8,rd7;abs.f64 rd9,rd143;setp.lt.f64 p28,rd9,rd8;selp.f64 rd88,rd143,rd7,p28;abs.f64 rd163,rd88;selp.f64 rd10,rd7,rd143,p28;abs.f64 rd162,rd10;"
  "setp.lt.f64 p29,rd163,0d2AA0000000000000;setp.gt.f64 p30,rd162,0d5540000000000000;or.pred p31,p29,p30;mov.pred p59,0;@p31 bra B12;B6:"
  "setp.lt.f64 p39,rd143,0d0000000000000000;sub.s64 rd93,rd162,rd163;add.s64 rd94,rd93,74309393851613184;setp.gt.f64 p40,rd94,0d0130000000000000;"
  "selp.f64 rd95,0d0130000000000000,rd94,p40;shr.u64 rd96,rd95,52;or.b64 rd97,rd96,4;selp.b64 rd98,rd97,rd96,p28;or.b64 rd99,rd98,8;selp.b64 rd100,rd99,rd98,p39;"
  "xor.pred p41,p39,p28;and.b64 rd101,rd100,15;shl.b64 rd102,rd101,3;add.s64 rd103,rd33,rd102;ld.global.nc.b64 rd104,[rd103];neg.f64 rd105,rd104;"
  "fma.rn.f64 rd106,rd105,rd162,rd163;neg.f64 rd107,rd106;selp.f64 rd108,rd107,rd106,p41;fma.rn.f64 rd109,rd104,rd163,rd162;sub.rn.f64 rd110,rd162,rd109;"
  "fma.rn.f64 rd111,rd104,rd163,rd110;add.rn.f64 rd112,rd109,rd111;rcp.rn.f64 rd113,rd112;mul.rn.f64 rd114,rd108,rd113;ld.global.nc.b64 rd115,[rd103+128];"
  "ld.global.nc.b64 rd116,[rd103+256];mul.rn.f64 rd117,rd114,rd114;fma.rn.f64 rd118,rd117,0d3FA9B9BE67A22701,0dBFB0E8960FA61E7B;"
  "fma.rn.f64 rd119,rd118,rd117,0d3FB3AFA3B1743E9E;fma.rn.f64 rd120,rd119,rd117,0dBFB745C81C967FC4;fma.rn.f64 rd121,rd120,rd117,0d3FBC71C6FC68CACB;"
  "fma.rn.f64 rd122,rd121,rd117,0dBFC24924922AC060;fma.rn.f64 rd123,rd122,rd117,0d3FC9999999997DC3;fma.rn.f64 rd124,rd123,rd117,0dBFD5555555555551;"
  "neg.f64 rd125,rd114;fma.rn.f64 rd126,rd125,rd109,rd108;fma.rn.f64 rd127,rd125,rd111,rd126;mul.rn.f64 rd128,rd113,rd127;add.rn.f64 rd129,rd115,rd114;"
  "sub.rn.f64 rd130,rd115,rd129;add.rn.f64 rd131,rd114,rd130;neg.f64 rd132,rd128;fma.rn.f64 rd133,rd114,rd124,rd132;add.rn.f64 rd134,rd116,rd131;"
  "add.rn.f64 rd135,rd128,rd134;fma.rn.f64 rd136,rd117,rd133,rd135;and.b64 rd137,rd7,-9223372036854775808;xor.b64 rd138,rd137,rd129;xor.b64 rd139,rd137,rd136;"
  "abs.f64 rd140,rd138;fma.rn.f64 rd141,rd140,0d3C70000000000000,rd139;add.rp.f64 rd165,rd138,rd141;@p59 bra B7;bra.uni B10;B7:rcp.approx.ftz.f64 rd142,rd143;"
  "neg.f64 rd144,rd143;fma.rn.f64 rd145,rd144,rd142,0d3FF0000000000000;fma.rn.f64 rd146,rd142,rd145,rd142;mul.rn.f64 rd147,rd7,rd146;"
  "fma.rn.f64 rd148,rd144,rd147,rd7;fma.rn.f64 rd149,rd148,rd146,rd147;fma.rn.f64 rd150,rd144,rd149,rd7;fma.rp.f64 rd164,rd150,rd146,rd149;"
  "setp.ge.f64 p42,rd8,0d0390000000000000;setp.num.f64 p43,rd164,rd164;and.pred p44,p42,p43;abs.f64 rd151,rd145;setp.lt.f64 p45,rd151,0d3ED0000000000000;"
  "and.pred p46,p45,p44;@p46 bra B9;bra.uni B8;B9:setp.lt.f64 p47,rd6,0d0000000000000000;mov.b64 rd152,0d3FEFFFFFFFFFFFFF;mul.rp.f64 rd153,rd164,rd152;"
  "selp.f64 rd165,rd153,rd164,p47;B10:setp.ge.f64 p48,rd12,0d0000000000000000;and.pred p49,p48,p2;and.pred p50,p49,p27;setp.le.f64 p51,rd12,0d0000000000000000;"
  "and.pred p52,p4,p26;and.pred p53,p51,p52;and.pred p54,p3,p53;setp.nan.f64 p55,rd13,rd11;or.pred p56,p55,p54;selp.b64 rd154,-4609115380302729959,rd161,p50;"
  "selp.b64 rd155,9221120237041090560,rd154,p56;selp.b64 rd156,4614256656552045849,rd165,p50;selp.b64 rd157,9221120237041090560,rd156,p56;mov.b64 %1,rd157;"
  "mov.b64 %0,rd155;bra Bend;B11:setp.lt.f64 p11,rd74,0d0000000000000000;setp.geu.f64 p12,rd4,rd3;setp.eq.f64 p13,rd5,0d0000000000000000;or.pred p58,p11,p13;"
  "not.pred p14,p58;setp.gt.f64 p15,rd158,0d3FF0000000000000;selp.f64 rd19,0d1550000000000000,0d6A90000000000000,p15;mul.rn.f64 rd20,rd159,rd19;"
  "mul.rn.f64 rd21,rd158,rd19;mul.rn.f64 rd22,rd20,0d43E0000000000000;setp.le.f64 p16,rd22,rd21;selp.f64 rd159,0d0000000000000000,rd20,p16;"
  "selp.f64 rd158,0d3FF0000000000000,rd21,p16;and.pred p17,p12,p14;and.pred p57,p16,p17;bra.uni B1;B12:setp.geu.f64 p32,rd143,0d0000000000000000;"
  "setp.geu.f64 p33,rd9,rd8;setp.neu.f64 p34,rd10,0d0000000000000000;setp.gt.f64 p35,rd162,0d3FF0000000000000;"
  "selp.f64 rd89,0d1550000000000000,0d6A90000000000000,p35;mul.rn.f64 rd90,rd163,rd89;mul.rn.f64 rd91,rd162,rd89;mul.rn.f64 rd92,rd90,0d43E0000000000000;"
  "setp.le.f64 p36,rd92,rd91;selp.f64 rd163,0d0000000000000000,rd90,p36;selp.f64 rd162,0d3FF0000000000000,rd91,p36;and.pred p37,p32,p33;and.pred p38,p34,p37;"
  "and.pred p59,p38,p36;bra.uni B6;B3:div.rm.f64 rd160,rd2,rd74;bra.uni B4;B8:div.rp.f64 rd164,rd7,rd143;bra.uni B9;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(y.lo), "d"(y.hi), "d"(x.lo), "d"(x.hi), "l"(detail::table14()));
  return r;
}

/// The hyperbolic sine.
IV_DEVICE Interval<float> sinh(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table1;cvta.to.global.u64 table1,%4;.reg .pred p<3>;.reg .b32 r<118>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;and.b32 r3,r1,2147483647;setp.gt.f32 p1,r3,0f42D41A61;selp.f32 r4,0f42D41A61,r3,p1;fma.rn.f32 r5,r4,0f41B8AA3B,0f4B400FE0;"
  "add.rn.f32 r6,r5,0fCB400FE0;fma.rn.f32 r7,r6,0fBD317218,r4;mul.rn.f32 r8,r6,0f2F02E308;and.b32 r9,r5,15;mul.wide.u32 rd1,r9,4;mov.b64 rd2,table1;"
  "add.s64 rd3,rd2,rd1;ld.global.nc.b32 r10,[rd3+64];add.rn.f32 r11,r10,r8;ld.global.nc.b32 r12,[rd3];add.rn.f32 r13,r7,r11;ld.global.nc.b32 r14,[rd3+192];"
  "sub.rn.f32 r15,r14,r8;ld.global.nc.b32 r16,[rd3+128];sub.rn.f32 r17,r15,r7;mov.b32 r2,a_2_0;and.b32 r18,r2,2147483647;setp.gt.f32 p2,r18,0f42D41A61;"
  "selp.f32 r19,0f42D41A61,r18,p2;fma.rn.f32 r20,r19,0f41B8AA3B,0f4B400FE0;add.rn.f32 r21,r20,0fCB400FE0;fma.rn.f32 r22,r21,0fBD317218,r19;"
  "mul.rn.f32 r23,r21,0f2F02E308;and.b32 r24,r20,15;mul.wide.u32 rd4,r24,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r25,[rd5+64];add.rn.f32 r26,r23,r25;"
  "ld.global.nc.b32 r27,[rd5];add.rn.f32 r28,r22,r26;ld.global.nc.b32 r29,[rd5+192];sub.rn.f32 r30,r29,r23;ld.global.nc.b32 r31,[rd5+128];sub.rn.f32 r32,r30,r22;"
  "fma.rn.f32 r33,r32,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r34,r33,r32,0f3F000000;fma.rn.f32 r35,r28,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r36,r35,r28,0f3F000000;"
  "fma.rn.f32 r37,r17,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r38,r37,r17,0f3F000000;fma.rn.f32 r39,r13,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r40,r39,r13,0f3F000000;"
  "mul.rn.f32 r41,r32,r32;neg.f32 r42,r22;mul.rn.f32 r43,r28,r28;fma.rn.f32 r44,r43,r36,r26;shl.b32 r45,r20,18;and.b32 r46,r45,2139095040;"
  "sub.s32 r47,2130706432,r46;add.s32 r48,r45,4194304;and.b32 r49,r48,2139095040;sub.s32 r50,2130706432,r49;mul.rn.f32 r51,r47,r50;neg.f32 r52,r51;"
  "mul.rn.f32 r53,r51,r52;and.b32 r54,r1,-2147483648;shl.b32 r55,r5,18;and.b32 r56,r55,2139095040;sub.s32 r57,2130706432,r56;add.s32 r58,r55,4194304;"
  "and.b32 r59,r58,2139095040;sub.s32 r60,2130706432,r59;mul.rn.f32 r61,r57,r60;neg.f32 r62,r61;mul.rn.f32 r63,r61,r62;mul.rn.f32 r64,r63,r16;neg.f32 r65,r7;"
  "add.rn.f32 r66,r12,r64;fma.rn.f32 r67,r12,r7,r66;fma.rn.f32 r68,r64,r65,r67;xor.b32 r69,r54,r68;mul.rn.f32 r70,r17,r17;fma.rn.f32 r71,r70,r38,r15;"
  "sub.rn.f32 r72,r67,r68;fma.rn.f32 r73,r64,r65,r72;mul.rn.f32 r74,r13,r13;fma.rn.f32 r75,r74,r40,r11;sub.rn.f32 r76,r66,r67;fma.rn.f32 r77,r12,r7,r76;"
  "sub.rn.f32 r78,r12,r66;add.rn.f32 r79,r64,r78;add.rn.f32 r80,r79,r77;fma.rn.f32 r81,r12,r75,r80;add.rn.f32 r82,r73,r81;fma.rn.f32 r83,r64,r71,r82;"
  "xor.b32 r84,r54,r83;abs.f32 r85,r69;mov.b32 r86,0f3150E560;mul.rp.f32 r87,r85,r86;sub.rn.f32 r88,r84,r87;add.rm.f32 r89,r69,r88;mul.rn.f32 r90,r89,r56;"
  "mul.rn.f32 r91,r59,0f3F000000;mul.rm.f32 r92,r90,r91;fma.rn.f32 r93,r41,r34,r30;mul.rn.f32 r94,r53,r31;add.rn.f32 r95,r27,r94;sub.rn.f32 r96,r27,r95;"
  "add.rn.f32 r97,r94,r96;fma.rn.f32 r98,r27,r22,r95;sub.rn.f32 r99,r95,r98;fma.rn.f32 r100,r27,r22,r99;add.rn.f32 r101,r97,r100;fma.rn.f32 r102,r27,r44,r101;"
  "fma.rn.f32 r103,r94,r42,r98;sub.rn.f32 r104,r98,r103;fma.rn.f32 r105,r94,r42,r104;add.rn.f32 r106,r105,r102;fma.rn.f32 r107,r94,r93,r106;"
  "and.b32 r108,r2,-2147483648;xor.b32 r109,r108,r103;xor.b32 r110,r108,r107;abs.f32 r111,r109;mul.rp.f32 r112,r111,r86;add.rn.f32 r113,r112,r110;"
  "add.rp.f32 r114,r109,r113;mul.rn.f32 r115,r114,r46;mul.rn.f32 r116,r49,0f3F000000;mul.rp.f32 r117,r115,r116;mov.b32 %1,r117;mov.b32 %0,r92;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table1()));
  return r;
}
IV_DEVICE Interval<double> sinh(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table4;cvta.to.global.u64 table4,%4;.reg .pred p<3>;.reg .b64 rd<135>;"
  "mov.b64 rd1,a_1_0;and.b64 rd3,rd1,9223372036854775807;setp.gt.f64 p1,rd3,0d408759B3876C6BFD;selp.f64 rd4,0d408759B3876C6BFD,rd3,p1;"
  "fma.rn.f64 rd5,rd4,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd6,rd5,0dC338000000007FE0;fma.rn.f64 rd7,rd6,0dBFA62E42FEFA39EF,rd4;"
  "mul.rn.f64 rd8,rd6,0dBC3ABC9E3B39803F;and.b64 rd9,rd5,15;shl.b64 rd10,rd9,3;mov.b64 rd11,table4;add.s64 rd12,rd11,rd10;ld.global.nc.b64 rd13,[rd12+128];"
  "add.rn.f64 rd14,rd13,rd8;ld.global.nc.b64 rd15,[rd12];add.rn.f64 rd16,rd7,rd14;ld.global.nc.b64 rd17,[rd12+384];sub.rn.f64 rd18,rd17,rd8;"
  "ld.global.nc.b64 rd19,[rd12+256];sub.rn.f64 rd20,rd18,rd7;mov.b64 rd2,a_2_0;and.b64 rd21,rd2,9223372036854775807;setp.gt.f64 p2,rd21,0d408759B3876C6BFD;"
  "selp.f64 rd22,0d408759B3876C6BFD,rd21,p2;fma.rn.f64 rd23,rd22,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd24,rd23,0dC338000000007FE0;"
  "fma.rn.f64 rd25,rd24,0dBFA62E42FEFA39EF,rd22;mul.rn.f64 rd26,rd24,0dBC3ABC9E3B39803F;and.b64 rd27,rd23,15;shl.b64 rd28,rd27,3;add.s64 rd29,rd11,rd28;"
  "ld.global.nc.b64 rd30,[rd29+128];add.rn.f64 rd31,rd26,rd30;ld.global.nc.b64 rd32,[rd29];add.rn.f64 rd33,rd25,rd31;ld.global.nc.b64 rd34,[rd29+384];"
  "sub.rn.f64 rd35,rd34,rd26;ld.global.nc.b64 rd36,[rd29+256];sub.rn.f64 rd37,rd35,rd25;fma.rn.f64 rd38,rd37,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd39,rd38,rd37,0d3F811111110854BE;fma.rn.f64 rd40,rd39,rd37,0d3FA55555554A01C4;fma.rn.f64 rd41,rd40,rd37,0d3FC5555555555559;"
  "fma.rn.f64 rd42,rd41,rd37,0d3FE0000000000003;fma.rn.f64 rd43,rd33,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd44,rd43,rd33,0d3F811111110854BE;"
  "fma.rn.f64 rd45,rd44,rd33,0d3FA55555554A01C4;fma.rn.f64 rd46,rd45,rd33,0d3FC5555555555559;fma.rn.f64 rd47,rd46,rd33,0d3FE0000000000003;"
  "fma.rn.f64 rd48,rd20,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd49,rd48,rd20,0d3F811111110854BE;fma.rn.f64 rd50,rd49,rd20,0d3FA55555554A01C4;"
  "fma.rn.f64 rd51,rd50,rd20,0d3FC5555555555559;fma.rn.f64 rd52,rd51,rd20,0d3FE0000000000003;fma.rn.f64 rd53,rd16,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd54,rd53,rd16,0d3F811111110854BE;fma.rn.f64 rd55,rd54,rd16,0d3FA55555554A01C4;fma.rn.f64 rd56,rd55,rd16,0d3FC5555555555559;"
  "fma.rn.f64 rd57,rd56,rd16,0d3FE0000000000003;mul.rn.f64 rd58,rd37,rd37;neg.f64 rd59,rd25;mul.rn.f64 rd60,rd33,rd33;fma.rn.f64 rd61,rd60,rd47,rd31;"
  "shl.b64 rd62,rd23,47;and.b64 rd63,rd62,9218868437227405312;sub.s64 rd64,9214364837600034816,rd63;add.s64 rd65,rd62,2251799813685248;"
  "and.b64 rd66,rd65,9218868437227405312;sub.s64 rd67,9214364837600034816,rd66;mul.rn.f64 rd68,rd64,rd67;neg.f64 rd69,rd68;mul.rn.f64 rd70,rd68,rd69;"
  "and.b64 rd71,rd1,-9223372036854775808;shl.b64 rd72,rd5,47;and.b64 rd73,rd72,9218868437227405312;sub.s64 rd74,9214364837600034816,rd73;"
  "add.s64 rd75,rd72,2251799813685248;and.b64 rd76,rd75,9218868437227405312;sub.s64 rd77,9214364837600034816,rd76;mul.rn.f64 rd78,rd74,rd77;neg.f64 rd79,rd78;"
  "mul.rn.f64 rd80,rd78,rd79;mul.rn.f64 rd81,rd80,rd19;neg.f64 rd82,rd7;add.rn.f64 rd83,rd15,rd81;fma.rn.f64 rd84,rd15,rd7,rd83;fma.rn.f64 rd85,rd81,rd82,rd84;"
  "xor.b64 rd86,rd71,rd85;mul.rn.f64 rd87,rd20,rd20;fma.rn.f64 rd88,rd87,rd52,rd18;sub.rn.f64 rd89,rd84,rd85;fma.rn.f64 rd90,rd81,rd82,rd89;"
  "mul.rn.f64 rd91,rd16,rd16;fma.rn.f64 rd92,rd91,rd57,rd14;sub.rn.f64 rd93,rd83,rd84;fma.rn.f64 rd94,rd15,rd7,rd93;sub.rn.f64 rd95,rd15,rd83;"
  "add.rn.f64 rd96,rd81,rd95;add.rn.f64 rd97,rd96,rd94;fma.rn.f64 rd98,rd15,rd92,rd97;add.rn.f64 rd99,rd90,rd98;fma.rn.f64 rd100,rd81,rd88,rd99;"
  "xor.b64 rd101,rd71,rd100;abs.f64 rd102,rd86;mov.b64 rd103,0d3C5A1CAC083126E9;mul.rp.f64 rd104,rd102,rd103;sub.rn.f64 rd105,rd101,rd104;"
  "add.rm.f64 rd106,rd86,rd105;mul.rn.f64 rd107,rd106,rd73;mul.rn.f64 rd108,rd76,0d3FE0000000000000;mul.rm.f64 rd109,rd107,rd108;fma.rn.f64 rd110,rd58,rd42,rd35;"
  "mul.rn.f64 rd111,rd70,rd36;add.rn.f64 rd112,rd32,rd111;sub.rn.f64 rd113,rd32,rd112;add.rn.f64 rd114,rd111,rd113;fma.rn.f64 rd115,rd32,rd25,rd112;"
  "sub.rn.f64 rd116,rd112,rd115;fma.rn.f64 rd117,rd32,rd25,rd116;add.rn.f64 rd118,rd114,rd117;fma.rn.f64 rd119,rd32,rd61,rd118;fma.rn.f64 rd120,rd111,rd59,rd115;"
  "sub.rn.f64 rd121,rd115,rd120;fma.rn.f64 rd122,rd111,rd59,rd121;add.rn.f64 rd123,rd122,rd119;fma.rn.f64 rd124,rd111,rd110,rd123;"
  "and.b64 rd125,rd2,-9223372036854775808;xor.b64 rd126,rd125,rd120;xor.b64 rd127,rd125,rd124;abs.f64 rd128,rd126;mul.rp.f64 rd129,rd128,rd103;"
  "add.rn.f64 rd130,rd129,rd127;add.rp.f64 rd131,rd126,rd130;mul.rn.f64 rd132,rd131,rd63;mul.rn.f64 rd133,rd66,0d3FE0000000000000;mul.rp.f64 rd134,rd132,rd133;"
  "mov.b64 %1,rd134;mov.b64 %0,rd109;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table4()));
  return r;
}

/// The hyperbolic cosine.
IV_DEVICE Interval<float> cosh(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table1;cvta.to.global.u64 table1,%4;.reg .pred p<5>;.reg .b32 r<113>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;neg.f32 r3,r2;max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;"
  "setp.gt.f32 p2,r5,0f42D41A61;selp.f32 r6,0f42D41A61,r5,p2;fma.rn.f32 r7,r6,0f41B8AA3B,0f4B400FE0;add.rn.f32 r8,r7,0fCB400FE0;fma.rn.f32 r9,r8,0fBD317218,r6;"
  "mul.rn.f32 r10,r8,0f2F02E308;and.b32 r11,r7,15;mul.wide.u32 rd1,r11,4;mov.b64 rd2,table1;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r12,[rd3+64];"
  "add.rn.f32 r13,r12,r10;ld.global.nc.b32 r14,[rd3];add.rn.f32 r15,r9,r13;ld.global.nc.b32 r16,[rd3+192];sub.rn.f32 r17,r16,r10;ld.global.nc.b32 r18,[rd3+128];"
  "sub.rn.f32 r19,r17,r9;neg.f32 r20,r1;max.f32 r21,r2,r20;setp.gt.f32 p3,r21,0f42D41A61;selp.f32 r22,0f42D41A61,r21,p3;fma.rn.f32 r23,r22,0f41B8AA3B,0f4B400FE0;"
  "add.rn.f32 r24,r23,0fCB400FE0;fma.rn.f32 r25,r24,0fBD317218,r22;mul.rn.f32 r26,r24,0f2F02E308;and.b32 r27,r23,15;mul.wide.u32 rd4,r27,4;add.s64 rd5,rd2,rd4;"
  "ld.global.nc.b32 r28,[rd5+64];add.rn.f32 r29,r26,r28;ld.global.nc.b32 r30,[rd5];add.rn.f32 r31,r25,r29;ld.global.nc.b32 r32,[rd5+192];sub.rn.f32 r33,r32,r26;"
  "ld.global.nc.b32 r34,[rd5+128];sub.rn.f32 r35,r33,r25;fma.rn.f32 r36,r35,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r37,r36,r35,0f3F000000;"
  "fma.rn.f32 r38,r31,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r39,r38,r31,0f3F000000;fma.rn.f32 r40,r19,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r41,r40,r19,0f3F000000;"
  "fma.rn.f32 r42,r15,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r43,r42,r15,0f3F000000;mul.rn.f32 r44,r35,r35;neg.f32 r45,r25;mul.rn.f32 r46,r31,r31;"
  "fma.rn.f32 r47,r46,r39,r29;shl.b32 r48,r23,18;and.b32 r49,r48,2139095040;sub.s32 r50,2130706432,r49;add.s32 r51,r48,4194304;and.b32 r52,r51,2139095040;"
  "sub.s32 r53,2130706432,r52;mul.rn.f32 r54,r50,r53;mul.rn.f32 r55,r54,r54;shl.b32 r56,r7,18;and.b32 r57,r56,2139095040;sub.s32 r58,2130706432,r57;"
  "add.s32 r59,r56,4194304;and.b32 r60,r59,2139095040;sub.s32 r61,2130706432,r60;mul.rn.f32 r62,r58,r61;mul.rn.f32 r63,r62,r62;mul.rn.f32 r64,r63,r18;"
  "neg.f32 r65,r9;add.rn.f32 r66,r14,r64;fma.rn.f32 r67,r14,r9,r66;fma.rn.f32 r68,r64,r65,r67;mul.rn.f32 r69,r19,r19;fma.rn.f32 r70,r69,r41,r17;"
  "sub.rn.f32 r71,r67,r68;fma.rn.f32 r72,r64,r65,r71;mul.rn.f32 r73,r15,r15;fma.rn.f32 r74,r73,r43,r13;sub.rn.f32 r75,r66,r67;fma.rn.f32 r76,r14,r9,r75;"
  "sub.rn.f32 r77,r14,r66;add.rn.f32 r78,r64,r77;add.rn.f32 r79,r78,r76;fma.rn.f32 r80,r14,r74,r79;add.rn.f32 r81,r72,r80;fma.rn.f32 r82,r64,r70,r81;"
  "mul.rn.f32 r83,r68,0f2F727BB3;min.f32 r84,r83,r5;sub.rn.f32 r85,r82,r84;add.rm.f32 r86,r68,r85;mul.rn.f32 r87,r86,r57;mul.rn.f32 r88,r60,0f3F000000;"
  "mul.rm.f32 r89,r87,r88;setp.lt.f32 p4,r89,0f3F800000;selp.f32 r90,0f3F800000,r89,p4;fma.rn.f32 r91,r44,r37,r33;mul.rn.f32 r92,r55,r34;add.rn.f32 r93,r30,r92;"
  "sub.rn.f32 r94,r30,r93;add.rn.f32 r95,r92,r94;fma.rn.f32 r96,r30,r25,r93;sub.rn.f32 r97,r93,r96;fma.rn.f32 r98,r30,r25,r97;add.rn.f32 r99,r95,r98;"
  "fma.rn.f32 r100,r30,r47,r99;fma.rn.f32 r101,r92,r45,r96;sub.rn.f32 r102,r96,r101;fma.rn.f32 r103,r92,r45,r102;add.rn.f32 r104,r103,r100;"
  "fma.rn.f32 r105,r92,r91,r104;mul.rn.f32 r106,r101,0f2F727BB3;min.f32 r107,r106,r21;add.rn.f32 r108,r107,r105;add.rp.f32 r109,r101,r108;mul.rn.f32 r110,r109,r49;"
  "mul.rn.f32 r111,r52,0f3F000000;mul.rp.f32 r112,r110,r111;mov.b32 %1,r112;mov.b32 %0,r90;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table1()));
  return r;
}
IV_DEVICE Interval<double> cosh(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table4;cvta.to.global.u64 table4,%4;.reg .pred p<9>;.reg .b64 rd<130>;"
  "mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;neg.f64 rd3,rd2;setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;"
  "selp.f64 rd5,0d0000000000000000,rd4,p2;setp.gt.f64 p3,rd5,0d408759B3876C6BFD;selp.f64 rd6,0d408759B3876C6BFD,rd5,p3;"
  "fma.rn.f64 rd7,rd6,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd8,rd7,0dC338000000007FE0;fma.rn.f64 rd9,rd8,0dBFA62E42FEFA39EF,rd6;"
  "mul.rn.f64 rd10,rd8,0dBC3ABC9E3B39803F;and.b64 rd11,rd7,15;shl.b64 rd12,rd11,3;mov.b64 rd13,table4;add.s64 rd14,rd13,rd12;ld.global.nc.b64 rd15,[rd14+128];"
  "add.rn.f64 rd16,rd15,rd10;ld.global.nc.b64 rd17,[rd14];add.rn.f64 rd18,rd9,rd16;ld.global.nc.b64 rd19,[rd14+384];sub.rn.f64 rd20,rd19,rd10;"
  "ld.global.nc.b64 rd21,[rd14+256];sub.rn.f64 rd22,rd20,rd9;neg.f64 rd23,rd1;setp.lt.f64 p4,rd2,rd23;selp.f64 rd24,rd23,rd2,p4;"
  "setp.gt.f64 p5,rd24,0d408759B3876C6BFD;selp.f64 rd25,0d408759B3876C6BFD,rd24,p5;fma.rn.f64 rd26,rd25,0d40371547652B82FE,0d4338000000007FE0;"
  "add.rn.f64 rd27,rd26,0dC338000000007FE0;fma.rn.f64 rd28,rd27,0dBFA62E42FEFA39EF,rd25;mul.rn.f64 rd29,rd27,0dBC3ABC9E3B39803F;and.b64 rd30,rd26,15;"
  "shl.b64 rd31,rd30,3;add.s64 rd32,rd13,rd31;ld.global.nc.b64 rd33,[rd32+128];add.rn.f64 rd34,rd29,rd33;ld.global.nc.b64 rd35,[rd32];add.rn.f64 rd36,rd28,rd34;"
  "ld.global.nc.b64 rd37,[rd32+384];sub.rn.f64 rd38,rd37,rd29;ld.global.nc.b64 rd39,[rd32+256];sub.rn.f64 rd40,rd38,rd28;"
  "fma.rn.f64 rd41,rd40,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd42,rd41,rd40,0d3F811111110854BE;fma.rn.f64 rd43,rd42,rd40,0d3FA55555554A01C4;"
  "fma.rn.f64 rd44,rd43,rd40,0d3FC5555555555559;fma.rn.f64 rd45,rd44,rd40,0d3FE0000000000003;fma.rn.f64 rd46,rd36,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd47,rd46,rd36,0d3F811111110854BE;fma.rn.f64 rd48,rd47,rd36,0d3FA55555554A01C4;fma.rn.f64 rd49,rd48,rd36,0d3FC5555555555559;"
  "fma.rn.f64 rd50,rd49,rd36,0d3FE0000000000003;fma.rn.f64 rd51,rd22,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd52,rd51,rd22,0d3F811111110854BE;"
  "fma.rn.f64 rd53,rd52,rd22,0d3FA55555554A01C4;fma.rn.f64 rd54,rd53,rd22,0d3FC5555555555559;fma.rn.f64 rd55,rd54,rd22,0d3FE0000000000003;"
  "fma.rn.f64 rd56,rd18,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd57,rd56,rd18,0d3F811111110854BE;fma.rn.f64 rd58,rd57,rd18,0d3FA55555554A01C4;"
  "fma.rn.f64 rd59,rd58,rd18,0d3FC5555555555559;fma.rn.f64 rd60,rd59,rd18,0d3FE0000000000003;mul.rn.f64 rd61,rd40,rd40;neg.f64 rd62,rd28;mul.rn.f64 rd63,rd36,rd36;"
  "fma.rn.f64 rd64,rd63,rd50,rd34;shl.b64 rd65,rd26,47;and.b64 rd66,rd65,9218868437227405312;sub.s64 rd67,9214364837600034816,rd66;"
  "add.s64 rd68,rd65,2251799813685248;and.b64 rd69,rd68,9218868437227405312;sub.s64 rd70,9214364837600034816,rd69;mul.rn.f64 rd71,rd67,rd70;"
  "mul.rn.f64 rd72,rd71,rd71;shl.b64 rd73,rd7,47;and.b64 rd74,rd73,9218868437227405312;sub.s64 rd75,9214364837600034816,rd74;add.s64 rd76,rd73,2251799813685248;"
  "and.b64 rd77,rd76,9218868437227405312;sub.s64 rd78,9214364837600034816,rd77;mul.rn.f64 rd79,rd75,rd78;mul.rn.f64 rd80,rd79,rd79;mul.rn.f64 rd81,rd80,rd21;"
  "neg.f64 rd82,rd9;add.rn.f64 rd83,rd17,rd81;fma.rn.f64 rd84,rd17,rd9,rd83;fma.rn.f64 rd85,rd81,rd82,rd84;mul.rn.f64 rd86,rd22,rd22;"
  "fma.rn.f64 rd87,rd86,rd55,rd20;sub.rn.f64 rd88,rd84,rd85;fma.rn.f64 rd89,rd81,rd82,rd88;mul.rn.f64 rd90,rd18,rd18;fma.rn.f64 rd91,rd90,rd60,rd16;"
  "sub.rn.f64 rd92,rd83,rd84;fma.rn.f64 rd93,rd17,rd9,rd92;sub.rn.f64 rd94,rd17,rd83;add.rn.f64 rd95,rd81,rd94;add.rn.f64 rd96,rd95,rd93;"
  "fma.rn.f64 rd97,rd17,rd91,rd96;add.rn.f64 rd98,rd89,rd97;fma.rn.f64 rd99,rd81,rd87,rd98;mul.rn.f64 rd100,rd85,0d3C1E4F765FD8ADAC;setp.lt.f64 p6,rd5,rd100;"
  "selp.f64 rd101,rd5,rd100,p6;sub.rn.f64 rd102,rd99,rd101;add.rm.f64 rd103,rd85,rd102;mul.rn.f64 rd104,rd103,rd74;mul.rn.f64 rd105,rd77,0d3FE0000000000000;"
  "mul.rm.f64 rd106,rd104,rd105;setp.lt.f64 p7,rd106,0d3FF0000000000000;selp.f64 rd107,0d3FF0000000000000,rd106,p7;fma.rn.f64 rd108,rd61,rd45,rd38;"
  "mul.rn.f64 rd109,rd72,rd39;add.rn.f64 rd110,rd35,rd109;sub.rn.f64 rd111,rd35,rd110;add.rn.f64 rd112,rd109,rd111;fma.rn.f64 rd113,rd35,rd28,rd110;"
  "sub.rn.f64 rd114,rd110,rd113;fma.rn.f64 rd115,rd35,rd28,rd114;add.rn.f64 rd116,rd112,rd115;fma.rn.f64 rd117,rd35,rd64,rd116;fma.rn.f64 rd118,rd109,rd62,rd113;"
  "sub.rn.f64 rd119,rd113,rd118;fma.rn.f64 rd120,rd109,rd62,rd119;add.rn.f64 rd121,rd120,rd117;fma.rn.f64 rd122,rd109,rd108,rd121;"
  "mul.rn.f64 rd123,rd118,0d3C1E4F765FD8ADAC;setp.lt.f64 p8,rd24,rd123;selp.f64 rd124,rd24,rd123,p8;add.rn.f64 rd125,rd124,rd122;add.rp.f64 rd126,rd118,rd125;"
  "mul.rn.f64 rd127,rd126,rd66;mul.rn.f64 rd128,rd69,0d3FE0000000000000;mul.rp.f64 rd129,rd127,rd128;mov.b64 %1,rd129;mov.b64 %0,rd107;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table4()));
  return r;
}

/// The hyperbolic tangent.
IV_DEVICE Interval<float> tanh(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table1;cvta.to.global.u64 table1,%4;.reg .pred p<5>;.reg .b32 r<106>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;and.b32 r3,r1,2147483647;add.rn.f32 r4,r3,r3;setp.gt.f32 p1,r4,0f419B43D5;selp.f32 r5,0f419B43D5,r4,p1;"
  "fma.rn.f32 r6,r5,0f41B8AA3B,0f4B400FE0;add.rn.f32 r7,r6,0fCB400FE0;fma.rn.f32 r8,r7,0fBD317218,r5;mul.rn.f32 r9,r7,0f2F02E308;and.b32 r10,r6,15;"
  "mul.wide.u32 rd1,r10,4;mov.b64 rd2,table1;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r11,[rd3+64];add.rn.f32 r12,r11,r9;ld.global.nc.b32 r13,[rd3];"
  "add.rn.f32 r14,r8,r12;mov.b32 r2,a_2_0;and.b32 r15,r2,2147483647;add.rn.f32 r16,r15,r15;setp.gt.f32 p2,r16,0f419B43D5;selp.f32 r17,0f419B43D5,r16,p2;"
  "fma.rn.f32 r18,r17,0f41B8AA3B,0f4B400FE0;add.rn.f32 r19,r18,0fCB400FE0;fma.rn.f32 r20,r19,0fBD317218,r17;mul.rn.f32 r21,r19,0f2F02E308;and.b32 r22,r18,15;"
  "mul.wide.u32 rd4,r22,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r23,[rd5+64];add.rn.f32 r24,r21,r23;ld.global.nc.b32 r25,[rd5];add.rn.f32 r26,r20,r24;"
  "fma.rn.f32 r27,r26,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r28,r27,r26,0f3F000000;fma.rn.f32 r29,r14,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r30,r29,r14,0f3F000000;"
  "mul.rn.f32 r31,r26,r26;and.b32 r32,r1,-2147483648;shl.b32 r33,r6,19;and.b32 r34,r33,-8388608;sub.s32 r35,-1098907648,r34;sub.rn.f32 r36,r13,r35;"
  "fma.rn.f32 r37,r13,r8,r36;add.rn.f32 r38,r13,r35;fma.rn.f32 r39,r13,r8,r38;mul.rn.f32 r40,r14,r14;fma.rn.f32 r41,r40,r30,r12;sub.rn.f32 r42,r38,r39;"
  "fma.rn.f32 r43,r13,r8,r42;sub.rn.f32 r44,r13,r38;add.rn.f32 r45,r44,r35;add.rn.f32 r46,r45,r43;fma.rn.f32 r47,r13,r41,r46;add.rn.f32 r48,r39,r47;"
  "rcp.rn.f32 r49,r48;mul.rn.f32 r50,r37,r49;xor.b32 r51,r32,r50;neg.f32 r52,r50;fma.rn.f32 r53,r52,r39,r37;sub.rn.f32 r54,r36,r37;fma.rn.f32 r55,r13,r8,r54;"
  "sub.rn.f32 r56,r13,r36;sub.rn.f32 r57,r56,r35;add.rn.f32 r58,r57,r55;fma.rn.f32 r59,r13,r41,r58;add.rn.f32 r60,r59,r53;fma.rn.f32 r61,r52,r47,r60;"
  "mul.rn.f32 r62,r49,r61;xor.b32 r63,r32,r62;abs.f32 r64,r51;mov.b32 r65,0f3219999A;mul.rp.f32 r66,r64,r65;sub.rn.f32 r67,r63,r66;add.rm.f32 r68,r51,r67;"
  "setp.lt.f32 p3,r68,0fBF800000;selp.f32 r69,0fBF800000,r68,p3;fma.rn.f32 r70,r31,r28,r24;shl.b32 r71,r18,19;and.b32 r72,r71,-8388608;sub.s32 r73,-1098907648,r72;"
  "sub.rn.f32 r74,r25,r73;sub.rn.f32 r75,r25,r74;sub.rn.f32 r76,r75,r73;fma.rn.f32 r77,r25,r20,r74;sub.rn.f32 r78,r74,r77;fma.rn.f32 r79,r25,r20,r78;"
  "add.rn.f32 r80,r76,r79;fma.rn.f32 r81,r25,r70,r80;add.rn.f32 r82,r25,r73;sub.rn.f32 r83,r25,r82;add.rn.f32 r84,r83,r73;fma.rn.f32 r85,r25,r20,r82;"
  "sub.rn.f32 r86,r82,r85;fma.rn.f32 r87,r25,r20,r86;add.rn.f32 r88,r84,r87;fma.rn.f32 r89,r25,r70,r88;add.rn.f32 r90,r85,r89;rcp.rn.f32 r91,r90;"
  "mul.rn.f32 r92,r77,r91;neg.f32 r93,r92;fma.rn.f32 r94,r93,r85,r77;add.rn.f32 r95,r81,r94;fma.rn.f32 r96,r93,r89,r95;mul.rn.f32 r97,r91,r96;"
  "and.b32 r98,r2,-2147483648;xor.b32 r99,r98,r92;xor.b32 r100,r98,r97;abs.f32 r101,r99;mul.rp.f32 r102,r101,r65;add.rn.f32 r103,r102,r100;"
  "add.rp.f32 r104,r99,r103;setp.gt.f32 p4,r104,0f3F800000;selp.f32 r105,0f3F800000,r104,p4;mov.b32 %1,r105;mov.b32 %0,r69;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table1()));
  return r;
}
IV_DEVICE Interval<double> tanh(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table4;cvta.to.global.u64 table4,%4;.reg .pred p<5>;.reg .b64 rd<117>;"
  "mov.b64 rd1,a_1_0;and.b64 rd3,rd1,9223372036854775807;add.rn.f64 rd4,rd3,rd3;setp.gt.f64 p1,rd4,0d4043C133AB16DB99;selp.f64 rd5,0d4043C133AB16DB99,rd4,p1;"
  "fma.rn.f64 rd6,rd5,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd7,rd6,0dC338000000007FE0;fma.rn.f64 rd8,rd7,0dBFA62E42FEFA39EF,rd5;"
  "mul.rn.f64 rd9,rd7,0d3C3ABC9E3B39803F;and.b64 rd10,rd6,15;shl.b64 rd11,rd10,3;mov.b64 rd12,table4;add.s64 rd13,rd12,rd11;ld.global.nc.b64 rd14,[rd13+128];"
  "sub.rn.f64 rd15,rd14,rd9;ld.global.nc.b64 rd16,[rd13];add.rn.f64 rd17,rd8,rd15;mov.b64 rd2,a_2_0;and.b64 rd18,rd2,9223372036854775807;add.rn.f64 rd19,rd18,rd18;"
  "setp.gt.f64 p2,rd19,0d4043C133AB16DB99;selp.f64 rd20,0d4043C133AB16DB99,rd19,p2;fma.rn.f64 rd21,rd20,0d40371547652B82FE,0d4338000000007FE0;"
  "add.rn.f64 rd22,rd21,0dC338000000007FE0;fma.rn.f64 rd23,rd22,0dBFA62E42FEFA39EF,rd20;mul.rn.f64 rd24,rd22,0d3C3ABC9E3B39803F;and.b64 rd25,rd21,15;"
  "shl.b64 rd26,rd25,3;add.s64 rd27,rd12,rd26;ld.global.nc.b64 rd28,[rd27+128];sub.rn.f64 rd29,rd28,rd24;ld.global.nc.b64 rd30,[rd27];add.rn.f64 rd31,rd23,rd29;"
  "fma.rn.f64 rd32,rd31,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd33,rd32,rd31,0d3F811111110854BE;fma.rn.f64 rd34,rd33,rd31,0d3FA55555554A01C4;"
  "fma.rn.f64 rd35,rd34,rd31,0d3FC5555555555559;fma.rn.f64 rd36,rd35,rd31,0d3FE0000000000003;fma.rn.f64 rd37,rd17,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd38,rd37,rd17,0d3F811111110854BE;fma.rn.f64 rd39,rd38,rd17,0d3FA55555554A01C4;fma.rn.f64 rd40,rd39,rd17,0d3FC5555555555559;"
  "fma.rn.f64 rd41,rd40,rd17,0d3FE0000000000003;mul.rn.f64 rd42,rd31,rd31;and.b64 rd43,rd1,-9223372036854775808;shl.b64 rd44,rd6,48;"
  "and.b64 rd45,rd44,-4503599627370496;sub.s64 rd46,-4625196817309499392,rd45;sub.rn.f64 rd47,rd16,rd46;fma.rn.f64 rd48,rd16,rd8,rd47;add.rn.f64 rd49,rd16,rd46;"
  "fma.rn.f64 rd50,rd16,rd8,rd49;mul.rn.f64 rd51,rd17,rd17;fma.rn.f64 rd52,rd51,rd41,rd15;sub.rn.f64 rd53,rd49,rd50;fma.rn.f64 rd54,rd16,rd8,rd53;"
  "sub.rn.f64 rd55,rd16,rd49;add.rn.f64 rd56,rd55,rd46;add.rn.f64 rd57,rd56,rd54;fma.rn.f64 rd58,rd16,rd52,rd57;add.rn.f64 rd59,rd50,rd58;rcp.rn.f64 rd60,rd59;"
  "mul.rn.f64 rd61,rd48,rd60;xor.b64 rd62,rd43,rd61;neg.f64 rd63,rd61;fma.rn.f64 rd64,rd63,rd50,rd48;sub.rn.f64 rd65,rd47,rd48;fma.rn.f64 rd66,rd16,rd8,rd65;"
  "sub.rn.f64 rd67,rd16,rd47;sub.rn.f64 rd68,rd67,rd46;add.rn.f64 rd69,rd68,rd66;fma.rn.f64 rd70,rd16,rd52,rd69;add.rn.f64 rd71,rd70,rd64;"
  "fma.rn.f64 rd72,rd63,rd58,rd71;mul.rn.f64 rd73,rd60,rd72;xor.b64 rd74,rd43,rd73;abs.f64 rd75,rd62;mov.b64 rd76,0d3C73333333333333;mul.rp.f64 rd77,rd75,rd76;"
  "sub.rn.f64 rd78,rd74,rd77;add.rm.f64 rd79,rd62,rd78;setp.lt.f64 p3,rd79,0dBFF0000000000000;selp.f64 rd80,0dBFF0000000000000,rd79,p3;"
  "fma.rn.f64 rd81,rd42,rd36,rd29;shl.b64 rd82,rd21,48;and.b64 rd83,rd82,-4503599627370496;sub.s64 rd84,-4625196817309499392,rd83;sub.rn.f64 rd85,rd30,rd84;"
  "sub.rn.f64 rd86,rd30,rd85;sub.rn.f64 rd87,rd86,rd84;fma.rn.f64 rd88,rd30,rd23,rd85;sub.rn.f64 rd89,rd85,rd88;fma.rn.f64 rd90,rd30,rd23,rd89;"
  "add.rn.f64 rd91,rd87,rd90;fma.rn.f64 rd92,rd30,rd81,rd91;add.rn.f64 rd93,rd30,rd84;sub.rn.f64 rd94,rd30,rd93;add.rn.f64 rd95,rd94,rd84;"
  "fma.rn.f64 rd96,rd30,rd23,rd93;sub.rn.f64 rd97,rd93,rd96;fma.rn.f64 rd98,rd30,rd23,rd97;add.rn.f64 rd99,rd95,rd98;fma.rn.f64 rd100,rd30,rd81,rd99;"
  "add.rn.f64 rd101,rd96,rd100;rcp.rn.f64 rd102,rd101;mul.rn.f64 rd103,rd88,rd102;neg.f64 rd104,rd103;fma.rn.f64 rd105,rd104,rd96,rd88;add.rn.f64 rd106,rd92,rd105;"
  "fma.rn.f64 rd107,rd104,rd100,rd106;mul.rn.f64 rd108,rd102,rd107;and.b64 rd109,rd2,-9223372036854775808;xor.b64 rd110,rd109,rd103;xor.b64 rd111,rd109,rd108;"
  "abs.f64 rd112,rd110;mul.rp.f64 rd113,rd112,rd76;add.rn.f64 rd114,rd113,rd111;add.rp.f64 rd115,rd110,rd114;setp.gt.f64 p4,rd115,0d3FF0000000000000;"
  "selp.f64 rd116,0d3FF0000000000000,rd115,p4;mov.b64 %1,rd116;mov.b64 %0,rd80;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table4()));
  return r;
}

/// The inverse hyperbolic sine.
IV_DEVICE Interval<float> asinh(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table0;cvta.to.global.u64 table0,%4;.reg .pred p<7>;.reg .b32 r<129>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;abs.f32 r3,r1;mul.rn.f32 r4,r3,0f3F000000;setp.gt.f32 p1,r4,0f47800000;selp.f32 r5,0f47800000,r4,p1;"
  "fma.rn.f32 r6,r5,r5,0f3E800000;mov.b32 r7,0f3E800000;sub.rn.f32 r8,r7,r6;fma.rn.f32 r9,r5,r5,r8;add.rn.f32 r10,r6,r9;sqrt.rn.f32 r11,r10;neg.f32 r12,r11;"
  "fma.rn.f32 r13,r12,r11,r6;add.rn.f32 r14,r13,r9;sub.s32 r15,2122317824,r11;add.rn.f32 r16,r11,r11;neg.f32 r17,r16;fma.rn.f32 r18,r17,r15,0f40000000;"
  "mul.rn.f32 r19,r18,r15;mul.rn.f32 r20,r19,r14;max.f32 r21,r11,r4;add.rn.f32 r22,r4,r21;sub.rn.f32 r23,r21,r22;add.rn.f32 r24,r4,r23;add.rn.f32 r25,r24,r20;"
  "add.s32 r26,r22,131072;and.b32 r27,r26,2139095040;sub.s32 r28,r22,r27;add.s32 r29,r28,1073741824;bfe.u32 r30,r26,18,5;mul.wide.u32 rd1,r30,4;mov.b64 rd2,table0;"
  "add.s64 rd3,rd2,rd1;ld.global.nc.b32 r31,[rd3];ld.global.nc.b32 r32,[rd3+128];ld.global.nc.b32 r33,[rd3+256];fma.rn.f32 r34,r29,r31,0fBF800000;"
  "xor.b32 r35,r27,2139095040;mul.rn.f32 r36,r31,r35;mul.rn.f32 r37,r25,r36;add.rn.f32 r38,r34,r37;mov.b32 r2,a_2_0;abs.f32 r39,r2;mul.rn.f32 r40,r39,0f3F000000;"
  "setp.gt.f32 p2,r40,0f47800000;selp.f32 r41,0f47800000,r40,p2;fma.rn.f32 r42,r41,r41,0f3E800000;sub.rn.f32 r43,r7,r42;fma.rn.f32 r44,r41,r41,r43;"
  "add.rn.f32 r45,r42,r44;sqrt.rn.f32 r46,r45;neg.f32 r47,r46;fma.rn.f32 r48,r47,r46,r42;add.rn.f32 r49,r44,r48;sub.s32 r50,2122317824,r46;add.rn.f32 r51,r46,r46;"
  "neg.f32 r52,r51;fma.rn.f32 r53,r52,r50,0f40000000;mul.rn.f32 r54,r53,r50;mul.rn.f32 r55,r49,r54;max.f32 r56,r46,r40;add.rn.f32 r57,r40,r56;"
  "sub.rn.f32 r58,r56,r57;add.rn.f32 r59,r40,r58;add.rn.f32 r60,r59,r55;add.s32 r61,r57,131072;and.b32 r62,r61,2139095040;sub.s32 r63,r57,r62;"
  "add.s32 r64,r63,1073741824;bfe.u32 r65,r61,18,5;mul.wide.u32 rd4,r65,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r66,[rd5];ld.global.nc.b32 r67,[rd5+128];"
  "ld.global.nc.b32 r68,[rd5+256];fma.rn.f32 r69,r64,r66,0fBF800000;xor.b32 r70,r62,2139095040;mul.rn.f32 r71,r66,r70;mul.rn.f32 r72,r60,r71;"
  "add.rn.f32 r73,r69,r72;fma.rn.f32 r74,r73,0f3E4CEA56,0fBE80130C;fma.rn.f32 r75,r74,r73,0f3EAAAAAA;fma.rn.f32 r76,r75,r73,0fBEFFFFFF;"
  "fma.rn.f32 r77,r38,0f3E4CEA56,0fBE80130C;fma.rn.f32 r78,r77,r38,0f3EAAAAAA;fma.rn.f32 r79,r78,r38,0fBEFFFFFF;shr.u32 r80,r61,23;or.b32 r81,r80,1262485504;"
  "add.rn.f32 r82,r81,0fCB40007E;fma.rn.f32 r83,r82,0f3F317200,r67;add.rn.f32 r84,r83,r73;sub.rn.f32 r85,r83,r84;add.rn.f32 r86,r73,r85;"
  "fma.rn.f32 r87,r82,0f35BFBE8E,r68;sub.rn.f32 r88,r69,r73;add.rn.f32 r89,r72,r88;add.rn.f32 r90,r87,r89;setp.ne.f32 p3,r3,0f7F800000;"
  "setp.lt.f32 p4,r3,0f38800000;and.b32 r91,r1,-2147483648;shr.u32 r92,r26,23;or.b32 r93,r92,1262485504;add.rn.f32 r94,r93,0fCB40007E;"
  "fma.rn.f32 r95,r94,0f3F317200,r32;add.rn.f32 r96,r95,r38;xor.b32 r97,r91,r96;selp.f32 r98,r1,r97,p4;mul.rn.f32 r99,r38,r38;sub.rn.f32 r100,r95,r96;"
  "add.rn.f32 r101,r38,r100;fma.rn.f32 r102,r94,0f35BFBE8E,r33;sub.rn.f32 r103,r34,r38;add.rn.f32 r104,r37,r103;add.rn.f32 r105,r102,r104;"
  "add.rn.f32 r106,r101,r105;fma.rn.f32 r107,r99,r79,r106;xor.b32 r108,r91,r107;selp.f32 r109,0f80000000,r108,p4;abs.f32 r110,r98;mov.b32 r111,0f3219999A;"
  "mul.rp.f32 r112,r110,r111;sub.rn.f32 r113,r109,r112;add.rm.f32 r114,r98,r113;selp.f32 r115,r114,r1,p3;mul.rn.f32 r116,r73,r73;add.rn.f32 r117,r86,r90;"
  "fma.rn.f32 r118,r116,r76,r117;and.b32 r119,r2,-2147483648;xor.b32 r120,r119,r84;xor.b32 r121,r119,r118;setp.ne.f32 p5,r39,0f7F800000;"
  "setp.lt.f32 p6,r39,0f38800000;selp.f32 r122,r2,r120,p6;selp.f32 r123,0f80000000,r121,p6;abs.f32 r124,r122;mul.rp.f32 r125,r124,r111;add.rn.f32 r126,r125,r123;"
  "add.rp.f32 r127,r122,r126;selp.f32 r128,r127,r2,p5;mov.b32 %1,r128;mov.b32 %0,r115;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table0()));
  return r;
}
IV_DEVICE Interval<double> asinh(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table3;cvta.to.global.u64 table3,%4;.reg .pred p<9>;.reg .b64 rd<142>;"
  "mov.b64 rd1,a_1_0;abs.f64 rd3,rd1;mul.rn.f64 rd4,rd3,0d3FE0000000000000;setp.gt.f64 p1,rd4,0d41D0000000000000;selp.f64 rd5,0d41D0000000000000,rd4,p1;"
  "fma.rn.f64 rd6,rd5,rd5,0d3FD0000000000000;mov.b64 rd7,0d3FD0000000000000;sub.rn.f64 rd8,rd7,rd6;fma.rn.f64 rd9,rd5,rd5,rd8;add.rn.f64 rd10,rd6,rd9;"
  "sqrt.rn.f64 rd11,rd10;neg.f64 rd12,rd11;fma.rn.f64 rd13,rd12,rd11,rd6;add.rn.f64 rd14,rd9,rd13;sub.s64 rd15,9209861237972664320,rd11;add.rn.f64 rd16,rd11,rd11;"
  "neg.f64 rd17,rd16;fma.rn.f64 rd18,rd17,rd15,0d4000000000000000;mul.rn.f64 rd19,rd18,rd15;mul.rn.f64 rd20,rd14,rd19;setp.lt.f64 p2,rd11,rd4;"
  "selp.f64 rd21,rd4,rd11,p2;add.rn.f64 rd22,rd4,rd21;sub.rn.f64 rd23,rd21,rd22;add.rn.f64 rd24,rd4,rd23;add.rn.f64 rd25,rd24,rd20;"
  "add.s64 rd26,rd22,70368744177664;and.b64 rd27,rd26,9218868437227405312;sub.s64 rd28,rd22,rd27;add.s64 rd29,rd28,4611686018427387904;shr.u64 rd30,rd26,44;"
  "and.b64 rd31,rd30,248;mov.b64 rd32,table3;add.s64 rd33,rd32,rd31;ld.global.nc.b64 rd34,[rd33];ld.global.nc.b64 rd35,[rd33+256];ld.global.nc.b64 rd36,[rd33+512];"
  "fma.rn.f64 rd37,rd29,rd34,0dBFF0000000000000;xor.b64 rd38,rd27,9218868437227405312;mul.rn.f64 rd39,rd34,rd38;mul.rn.f64 rd40,rd25,rd39;"
  "add.rn.f64 rd41,rd37,rd40;mov.b64 rd2,a_2_0;abs.f64 rd42,rd2;mul.rn.f64 rd43,rd42,0d3FE0000000000000;setp.gt.f64 p3,rd43,0d41D0000000000000;"
  "selp.f64 rd44,0d41D0000000000000,rd43,p3;fma.rn.f64 rd45,rd44,rd44,0d3FD0000000000000;sub.rn.f64 rd46,rd7,rd45;fma.rn.f64 rd47,rd44,rd44,rd46;"
  "add.rn.f64 rd48,rd45,rd47;sqrt.rn.f64 rd49,rd48;neg.f64 rd50,rd49;fma.rn.f64 rd51,rd50,rd49,rd45;add.rn.f64 rd52,rd47,rd51;"
  "sub.s64 rd53,9209861237972664320,rd49;add.rn.f64 rd54,rd49,rd49;neg.f64 rd55,rd54;fma.rn.f64 rd56,rd55,rd53,0d4000000000000000;mul.rn.f64 rd57,rd56,rd53;"
  "mul.rn.f64 rd58,rd52,rd57;setp.lt.f64 p4,rd49,rd43;selp.f64 rd59,rd43,rd49,p4;add.rn.f64 rd60,rd43,rd59;sub.rn.f64 rd61,rd59,rd60;add.rn.f64 rd62,rd43,rd61;"
  "add.rn.f64 rd63,rd62,rd58;add.s64 rd64,rd60,70368744177664;and.b64 rd65,rd64,9218868437227405312;sub.s64 rd66,rd60,rd65;add.s64 rd67,rd66,4611686018427387904;"
  "shr.u64 rd68,rd64,44;and.b64 rd69,rd68,248;add.s64 rd70,rd32,rd69;ld.global.nc.b64 rd71,[rd70];ld.global.nc.b64 rd72,[rd70+256];"
  "ld.global.nc.b64 rd73,[rd70+512];fma.rn.f64 rd74,rd67,rd71,0dBFF0000000000000;xor.b64 rd75,rd65,9218868437227405312;mul.rn.f64 rd76,rd71,rd75;"
  "mul.rn.f64 rd77,rd63,rd76;add.rn.f64 rd78,rd74,rd77;fma.rn.f64 rd79,rd78,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;fma.rn.f64 rd80,rd79,rd78,0d3FC24923F83FB0CC;"
  "fma.rn.f64 rd81,rd80,rd78,0dBFC55554E648CE38;fma.rn.f64 rd82,rd81,rd78,0d3FC9999999A209E2;fma.rn.f64 rd83,rd82,rd78,0dBFD0000000023094;"
  "fma.rn.f64 rd84,rd83,rd78,0d3FD5555555555542;fma.rn.f64 rd85,rd84,rd78,0dBFDFFFFFFFFFFFFA;fma.rn.f64 rd86,rd41,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;"
  "fma.rn.f64 rd87,rd86,rd41,0d3FC24923F83FB0CC;fma.rn.f64 rd88,rd87,rd41,0dBFC55554E648CE38;fma.rn.f64 rd89,rd88,rd41,0d3FC9999999A209E2;"
  "fma.rn.f64 rd90,rd89,rd41,0dBFD0000000023094;fma.rn.f64 rd91,rd90,rd41,0d3FD5555555555542;fma.rn.f64 rd92,rd91,rd41,0dBFDFFFFFFFFFFFFA;shr.u64 rd93,rd64,52;"
  "or.b64 rd94,rd93,4843621399236968448;add.rn.f64 rd95,rd94,0dC3380000000003FE;fma.rn.f64 rd96,rd95,0d3FE62E42FEFA3800,rd72;add.rn.f64 rd97,rd96,rd78;"
  "sub.rn.f64 rd98,rd96,rd97;add.rn.f64 rd99,rd78,rd98;fma.rn.f64 rd100,rd95,0d3D2EF35793C76730,rd73;sub.rn.f64 rd101,rd74,rd78;add.rn.f64 rd102,rd77,rd101;"
  "add.rn.f64 rd103,rd100,rd102;setp.ne.f64 p5,rd3,0d7FF0000000000000;setp.lt.f64 p6,rd3,0d3E20000000000000;and.b64 rd104,rd1,-9223372036854775808;"
  "shr.u64 rd105,rd26,52;or.b64 rd106,rd105,4843621399236968448;add.rn.f64 rd107,rd106,0dC3380000000003FE;fma.rn.f64 rd108,rd107,0d3FE62E42FEFA3800,rd35;"
  "add.rn.f64 rd109,rd108,rd41;xor.b64 rd110,rd104,rd109;selp.f64 rd111,rd1,rd110,p6;mul.rn.f64 rd112,rd41,rd41;sub.rn.f64 rd113,rd108,rd109;"
  "add.rn.f64 rd114,rd41,rd113;fma.rn.f64 rd115,rd107,0d3D2EF35793C76730,rd36;sub.rn.f64 rd116,rd37,rd41;add.rn.f64 rd117,rd40,rd116;add.rn.f64 rd118,rd115,rd117;"
  "add.rn.f64 rd119,rd114,rd118;fma.rn.f64 rd120,rd112,rd92,rd119;xor.b64 rd121,rd104,rd120;selp.f64 rd122,0d8000000000000000,rd121,p6;abs.f64 rd123,rd111;"
  "mov.b64 rd124,0d3C73333333333333;mul.rp.f64 rd125,rd123,rd124;sub.rn.f64 rd126,rd122,rd125;add.rm.f64 rd127,rd111,rd126;selp.f64 rd128,rd127,rd1,p5;"
  "mul.rn.f64 rd129,rd78,rd78;add.rn.f64 rd130,rd99,rd103;fma.rn.f64 rd131,rd129,rd85,rd130;and.b64 rd132,rd2,-9223372036854775808;xor.b64 rd133,rd132,rd97;"
  "xor.b64 rd134,rd132,rd131;setp.ne.f64 p7,rd42,0d7FF0000000000000;setp.lt.f64 p8,rd42,0d3E20000000000000;selp.f64 rd135,rd2,rd133,p8;"
  "selp.f64 rd136,0d8000000000000000,rd134,p8;abs.f64 rd137,rd135;mul.rp.f64 rd138,rd137,rd124;add.rn.f64 rd139,rd138,rd136;add.rp.f64 rd140,rd135,rd139;"
  "selp.f64 rd141,rd140,rd2,p7;mov.b64 %1,rd141;mov.b64 %0,rd128;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table3()));
  return r;
}

/// The inverse hyperbolic cosine of the part from 1 up.
IV_DEVICE Interval<float> acosh(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table0;cvta.to.global.u64 table0,%4;.reg .pred p<6>;.reg .b32 r<117>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_2_0;mul.rn.f32 r3,r1,0f3F000000;setp.gt.f32 p1,r3,0f47800000;selp.f32 r4,0f47800000,r3,p1;mul.rn.f32 r5,r4,r4;neg.f32 r6,r5;"
  "fma.rn.f32 r7,r4,r4,r6;add.rn.f32 r8,r5,0fBE800000;add.rn.f32 r9,r8,r7;sqrt.rn.f32 r10,r9;neg.f32 r11,r10;fma.rn.f32 r12,r11,r10,r8;add.rn.f32 r13,r7,r12;"
  "sub.s32 r14,2122317824,r10;add.rn.f32 r15,r10,r10;neg.f32 r16,r15;fma.rn.f32 r17,r16,r14,0f40000000;mul.rn.f32 r18,r17,r14;mul.rn.f32 r19,r18,r13;"
  "selp.f32 r20,r3,r10,p1;add.rn.f32 r21,r3,r20;sub.rn.f32 r22,r3,r21;add.rn.f32 r23,r20,r22;add.rn.f32 r24,r23,r19;add.s32 r25,r21,131072;"
  "and.b32 r26,r25,2139095040;sub.s32 r27,r21,r26;add.s32 r28,r27,1073741824;bfe.u32 r29,r25,18,5;mul.wide.u32 rd1,r29,4;mov.b64 rd2,table0;add.s64 rd3,rd2,rd1;"
  "ld.global.nc.b32 r30,[rd3];ld.global.nc.b32 r31,[rd3+128];ld.global.nc.b32 r32,[rd3+256];fma.rn.f32 r33,r28,r30,0fBF800000;xor.b32 r34,r26,2139095040;"
  "mul.rn.f32 r35,r30,r34;mul.rn.f32 r36,r24,r35;add.rn.f32 r37,r33,r36;mov.b32 r2,a_1_0;setp.lt.f32 p2,r2,0f3F800000;selp.f32 r38,0f3F800000,r2,p2;"
  "mul.rn.f32 r39,r38,0f3F000000;setp.gt.f32 p3,r39,0f47800000;selp.f32 r40,0f47800000,r39,p3;mul.rn.f32 r41,r40,r40;neg.f32 r42,r41;fma.rn.f32 r43,r40,r40,r42;"
  "add.rn.f32 r44,r41,0fBE800000;add.rn.f32 r45,r44,r43;sqrt.rn.f32 r46,r45;neg.f32 r47,r46;fma.rn.f32 r48,r47,r46,r44;add.rn.f32 r49,r43,r48;"
  "sub.s32 r50,2122317824,r46;add.rn.f32 r51,r46,r46;neg.f32 r52,r51;fma.rn.f32 r53,r52,r50,0f40000000;mul.rn.f32 r54,r53,r50;mul.rn.f32 r55,r49,r54;"
  "selp.f32 r56,r39,r46,p3;add.rn.f32 r57,r39,r56;sub.rn.f32 r58,r39,r57;add.rn.f32 r59,r56,r58;add.rn.f32 r60,r59,r55;add.s32 r61,r57,131072;"
  "and.b32 r62,r61,2139095040;sub.s32 r63,r57,r62;add.s32 r64,r63,1073741824;bfe.u32 r65,r61,18,5;mul.wide.u32 rd4,r65,4;add.s64 rd5,rd2,rd4;"
  "ld.global.nc.b32 r66,[rd5];ld.global.nc.b32 r67,[rd5+128];ld.global.nc.b32 r68,[rd5+256];fma.rn.f32 r69,r64,r66,0fBF800000;xor.b32 r70,r62,2139095040;"
  "mul.rn.f32 r71,r66,r70;mul.rn.f32 r72,r60,r71;add.rn.f32 r73,r69,r72;fma.rn.f32 r74,r73,0f3E4CEA56,0fBE80130C;fma.rn.f32 r75,r74,r73,0f3EAAAAAA;"
  "fma.rn.f32 r76,r75,r73,0fBEFFFFFF;fma.rn.f32 r77,r37,0f3E4CEA56,0fBE80130C;fma.rn.f32 r78,r77,r37,0f3EAAAAAA;fma.rn.f32 r79,r78,r37,0fBEFFFFFF;"
  "shr.u32 r80,r61,23;or.b32 r81,r80,1262485504;add.rn.f32 r82,r81,0fCB40007E;fma.rn.f32 r83,r82,0f3F317200,r67;add.rn.f32 r84,r83,r73;sub.rn.f32 r85,r83,r84;"
  "add.rn.f32 r86,r73,r85;fma.rn.f32 r87,r82,0f35BFBE8E,r68;sub.rn.f32 r88,r69,r73;add.rn.f32 r89,r72,r88;add.rn.f32 r90,r87,r89;setp.ne.f32 p4,r1,0f7F800000;"
  "shr.u32 r91,r25,23;or.b32 r92,r91,1262485504;add.rn.f32 r93,r92,0fCB40007E;fma.rn.f32 r94,r93,0f3F317200,r31;add.rn.f32 r95,r94,r37;abs.f32 r96,r95;"
  "mul.rn.f32 r97,r37,r37;sub.rn.f32 r98,r94,r95;add.rn.f32 r99,r37,r98;fma.rn.f32 r100,r93,0f35BFBE8E,r32;sub.rn.f32 r101,r33,r37;add.rn.f32 r102,r36,r101;"
  "add.rn.f32 r103,r100,r102;add.rn.f32 r104,r99,r103;fma.rn.f32 r105,r97,r79,r104;fma.rn.f32 r106,r96,0f3219999A,r105;add.rp.f32 r107,r95,r106;"
  "selp.f32 r108,r107,r1,p4;mul.rn.f32 r109,r73,r73;add.rn.f32 r110,r86,r90;fma.rn.f32 r111,r109,r76,r110;abs.f32 r112,r84;fma.rn.f32 r113,r112,0fB219999A,r111;"
  "add.rm.f32 r114,r84,r113;setp.ltu.f32 p5,r1,0f3F800000;selp.f32 r115,0f7FC00000,r114,p5;selp.f32 r116,0f7FC00000,r108,p5;mov.b32 %1,r116;mov.b32 %0,r115;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table0()));
  return r;
}
IV_DEVICE Interval<double> acosh(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table3;cvta.to.global.u64 table3,%4;.reg .pred p<6>;.reg .b64 rd<130>;"
  "mov.b64 rd1,a_2_0;mul.rn.f64 rd3,rd1,0d3FE0000000000000;setp.gt.f64 p1,rd3,0d41D0000000000000;selp.f64 rd4,0d41D0000000000000,rd3,p1;mul.rn.f64 rd5,rd4,rd4;"
  "neg.f64 rd6,rd5;fma.rn.f64 rd7,rd4,rd4,rd6;add.rn.f64 rd8,rd5,0dBFD0000000000000;add.rn.f64 rd9,rd8,rd7;sqrt.rn.f64 rd10,rd9;neg.f64 rd11,rd10;"
  "fma.rn.f64 rd12,rd11,rd10,rd8;add.rn.f64 rd13,rd7,rd12;sub.s64 rd14,9209861237972664320,rd10;add.rn.f64 rd15,rd10,rd10;neg.f64 rd16,rd15;"
  "fma.rn.f64 rd17,rd16,rd14,0d4000000000000000;mul.rn.f64 rd18,rd17,rd14;mul.rn.f64 rd19,rd13,rd18;selp.f64 rd20,rd3,rd10,p1;add.rn.f64 rd21,rd3,rd20;"
  "sub.rn.f64 rd22,rd3,rd21;add.rn.f64 rd23,rd20,rd22;add.rn.f64 rd24,rd23,rd19;add.s64 rd25,rd21,70368744177664;and.b64 rd26,rd25,9218868437227405312;"
  "sub.s64 rd27,rd21,rd26;add.s64 rd28,rd27,4611686018427387904;shr.u64 rd29,rd25,44;and.b64 rd30,rd29,248;mov.b64 rd31,table3;add.s64 rd32,rd31,rd30;"
  "ld.global.nc.b64 rd33,[rd32];ld.global.nc.b64 rd34,[rd32+256];ld.global.nc.b64 rd35,[rd32+512];fma.rn.f64 rd36,rd28,rd33,0dBFF0000000000000;"
  "xor.b64 rd37,rd26,9218868437227405312;mul.rn.f64 rd38,rd33,rd37;mul.rn.f64 rd39,rd24,rd38;add.rn.f64 rd40,rd36,rd39;mov.b64 rd2,a_1_0;"
  "setp.lt.f64 p2,rd2,0d3FF0000000000000;selp.f64 rd41,0d3FF0000000000000,rd2,p2;mul.rn.f64 rd42,rd41,0d3FE0000000000000;setp.gt.f64 p3,rd42,0d41D0000000000000;"
  "selp.f64 rd43,0d41D0000000000000,rd42,p3;mul.rn.f64 rd44,rd43,rd43;neg.f64 rd45,rd44;fma.rn.f64 rd46,rd43,rd43,rd45;add.rn.f64 rd47,rd44,0dBFD0000000000000;"
  "add.rn.f64 rd48,rd47,rd46;sqrt.rn.f64 rd49,rd48;neg.f64 rd50,rd49;fma.rn.f64 rd51,rd50,rd49,rd47;add.rn.f64 rd52,rd46,rd51;"
  "sub.s64 rd53,9209861237972664320,rd49;add.rn.f64 rd54,rd49,rd49;neg.f64 rd55,rd54;fma.rn.f64 rd56,rd55,rd53,0d4000000000000000;mul.rn.f64 rd57,rd56,rd53;"
  "mul.rn.f64 rd58,rd52,rd57;selp.f64 rd59,rd42,rd49,p3;add.rn.f64 rd60,rd42,rd59;sub.rn.f64 rd61,rd42,rd60;add.rn.f64 rd62,rd59,rd61;add.rn.f64 rd63,rd62,rd58;"
  "add.s64 rd64,rd60,70368744177664;and.b64 rd65,rd64,9218868437227405312;sub.s64 rd66,rd60,rd65;add.s64 rd67,rd66,4611686018427387904;shr.u64 rd68,rd64,44;"
  "and.b64 rd69,rd68,248;add.s64 rd70,rd31,rd69;ld.global.nc.b64 rd71,[rd70];ld.global.nc.b64 rd72,[rd70+256];ld.global.nc.b64 rd73,[rd70+512];"
  "fma.rn.f64 rd74,rd67,rd71,0dBFF0000000000000;xor.b64 rd75,rd65,9218868437227405312;mul.rn.f64 rd76,rd71,rd75;mul.rn.f64 rd77,rd63,rd76;"
  "add.rn.f64 rd78,rd74,rd77;fma.rn.f64 rd79,rd78,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;fma.rn.f64 rd80,rd79,rd78,0d3FC24923F83FB0CC;"
  "fma.rn.f64 rd81,rd80,rd78,0dBFC55554E648CE38;fma.rn.f64 rd82,rd81,rd78,0d3FC9999999A209E2;fma.rn.f64 rd83,rd82,rd78,0dBFD0000000023094;"
  "fma.rn.f64 rd84,rd83,rd78,0d3FD5555555555542;fma.rn.f64 rd85,rd84,rd78,0dBFDFFFFFFFFFFFFA;fma.rn.f64 rd86,rd40,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;"
  "fma.rn.f64 rd87,rd86,rd40,0d3FC24923F83FB0CC;fma.rn.f64 rd88,rd87,rd40,0dBFC55554E648CE38;fma.rn.f64 rd89,rd88,rd40,0d3FC9999999A209E2;"
  "fma.rn.f64 rd90,rd89,rd40,0dBFD0000000023094;fma.rn.f64 rd91,rd90,rd40,0d3FD5555555555542;fma.rn.f64 rd92,rd91,rd40,0dBFDFFFFFFFFFFFFA;shr.u64 rd93,rd64,52;"
  "or.b64 rd94,rd93,4843621399236968448;add.rn.f64 rd95,rd94,0dC3380000000003FE;fma.rn.f64 rd96,rd95,0d3FE62E42FEFA3800,rd72;add.rn.f64 rd97,rd96,rd78;"
  "sub.rn.f64 rd98,rd96,rd97;add.rn.f64 rd99,rd78,rd98;fma.rn.f64 rd100,rd95,0d3D2EF35793C76730,rd73;sub.rn.f64 rd101,rd74,rd78;add.rn.f64 rd102,rd77,rd101;"
  "add.rn.f64 rd103,rd100,rd102;setp.ne.f64 p4,rd1,0d7FF0000000000000;shr.u64 rd104,rd25,52;or.b64 rd105,rd104,4843621399236968448;"
  "add.rn.f64 rd106,rd105,0dC3380000000003FE;fma.rn.f64 rd107,rd106,0d3FE62E42FEFA3800,rd34;add.rn.f64 rd108,rd107,rd40;abs.f64 rd109,rd108;"
  "mul.rn.f64 rd110,rd40,rd40;sub.rn.f64 rd111,rd107,rd108;add.rn.f64 rd112,rd40,rd111;fma.rn.f64 rd113,rd106,0d3D2EF35793C76730,rd35;sub.rn.f64 rd114,rd36,rd40;"
  "add.rn.f64 rd115,rd39,rd114;add.rn.f64 rd116,rd113,rd115;add.rn.f64 rd117,rd112,rd116;fma.rn.f64 rd118,rd110,rd92,rd117;"
  "fma.rn.f64 rd119,rd109,0d3C73333333333333,rd118;add.rp.f64 rd120,rd108,rd119;selp.f64 rd121,rd120,rd1,p4;mul.rn.f64 rd122,rd78,rd78;add.rn.f64 rd123,rd99,rd103;"
  "fma.rn.f64 rd124,rd122,rd85,rd123;abs.f64 rd125,rd97;fma.rn.f64 rd126,rd125,0dBC73333333333333,rd124;add.rm.f64 rd127,rd97,rd126;"
  "setp.ltu.f64 p5,rd1,0d3FF0000000000000;selp.f64 rd128,0d7FF8000000000000,rd127,p5;selp.f64 rd129,0d7FF8000000000000,rd121,p5;mov.b64 %1,rd129;mov.b64 %0,rd128;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table3()));
  return r;
}

/// The inverse hyperbolic tangent of the part strictly between -1 and 1.
IV_DEVICE Interval<float> atanh(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table0;cvta.to.global.u64 table0,%4;.reg .pred p<8>;.reg .b32 r<115>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;add.rn.f32 r3,r1,0f3F800000;mov.b32 r4,0f3F800000;sub.rn.f32 r5,r4,r3;add.rn.f32 r6,r5,r1;sub.rn.f32 r7,r4,r1;"
  "sub.rn.f32 r8,r4,r7;sub.rn.f32 r9,r8,r1;add.rn.f32 r10,r7,r9;rcp.rn.f32 r11,r10;mul.rn.f32 r12,r3,r11;neg.f32 r13,r12;fma.rn.f32 r14,r13,r7,r3;"
  "add.rn.f32 r15,r6,r14;fma.rn.f32 r16,r13,r9,r15;mul.rn.f32 r17,r11,r16;add.s32 r18,r12,131072;and.b32 r19,r18,2139095040;sub.s32 r20,r12,r19;"
  "add.s32 r21,r20,1073741824;bfe.u32 r22,r18,18,5;mul.wide.u32 rd1,r22,4;mov.b64 rd2,table0;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r23,[rd3];"
  "ld.global.nc.b32 r24,[rd3+128];ld.global.nc.b32 r25,[rd3+256];fma.rn.f32 r26,r21,r23,0fBF800000;xor.b32 r27,r19,2139095040;mul.rn.f32 r28,r23,r27;"
  "mul.rn.f32 r29,r17,r28;add.rn.f32 r30,r26,r29;mov.b32 r2,a_2_0;add.rn.f32 r31,r2,0f3F800000;sub.rn.f32 r32,r4,r31;add.rn.f32 r33,r32,r2;sub.rn.f32 r34,r4,r2;"
  "sub.rn.f32 r35,r4,r34;sub.rn.f32 r36,r35,r2;add.rn.f32 r37,r34,r36;rcp.rn.f32 r38,r37;mul.rn.f32 r39,r31,r38;neg.f32 r40,r39;fma.rn.f32 r41,r40,r34,r31;"
  "add.rn.f32 r42,r33,r41;fma.rn.f32 r43,r40,r36,r42;mul.rn.f32 r44,r38,r43;add.s32 r45,r39,131072;and.b32 r46,r45,2139095040;sub.s32 r47,r39,r46;"
  "add.s32 r48,r47,1073741824;bfe.u32 r49,r45,18,5;mul.wide.u32 rd4,r49,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r50,[rd5];ld.global.nc.b32 r51,[rd5+128];"
  "ld.global.nc.b32 r52,[rd5+256];fma.rn.f32 r53,r48,r50,0fBF800000;xor.b32 r54,r46,2139095040;mul.rn.f32 r55,r50,r54;mul.rn.f32 r56,r44,r55;"
  "add.rn.f32 r57,r53,r56;fma.rn.f32 r58,r57,0f3E4CEA56,0fBE80130C;fma.rn.f32 r59,r58,r57,0f3EAAAAAA;fma.rn.f32 r60,r59,r57,0fBEFFFFFF;"
  "fma.rn.f32 r61,r30,0f3E4CEA56,0fBE80130C;fma.rn.f32 r62,r61,r30,0f3EAAAAAA;fma.rn.f32 r63,r62,r30,0fBEFFFFFF;shr.u32 r64,r45,23;or.b32 r65,r64,1262485504;"
  "add.rn.f32 r66,r65,0fCB40007F;fma.rn.f32 r67,r66,0f3F317200,r51;add.rn.f32 r68,r67,r57;sub.rn.f32 r69,r67,r68;add.rn.f32 r70,r57,r69;"
  "fma.rn.f32 r71,r66,0f35BFBE8E,r52;sub.rn.f32 r72,r53,r57;add.rn.f32 r73,r56,r72;add.rn.f32 r74,r71,r73;setp.lt.f32 p1,r2,0f3F800000;"
  "setp.gt.f32 p2,r1,0fBF800000;abs.f32 r75,r1;setp.lt.f32 p3,r75,0f38800000;shr.u32 r76,r18,23;or.b32 r77,r76,1262485504;add.rn.f32 r78,r77,0fCB40007F;"
  "fma.rn.f32 r79,r78,0f3F317200,r24;add.rn.f32 r80,r79,r30;mul.rn.f32 r81,r80,0f3F000000;selp.f32 r82,r1,r81,p3;mul.rn.f32 r83,r30,r30;sub.rn.f32 r84,r79,r80;"
  "add.rn.f32 r85,r30,r84;fma.rn.f32 r86,r78,0f35BFBE8E,r25;sub.rn.f32 r87,r26,r30;add.rn.f32 r88,r29,r87;add.rn.f32 r89,r86,r88;add.rn.f32 r90,r85,r89;"
  "fma.rn.f32 r91,r83,r63,r90;mul.rn.f32 r92,r91,0f3F000000;selp.f32 r93,0f80000000,r92,p3;abs.f32 r94,r82;mov.b32 r95,0f3219999A;mul.rp.f32 r96,r94,r95;"
  "sub.rn.f32 r97,r93,r96;add.rm.f32 r98,r82,r97;selp.f32 r99,r98,0fFF800000,p2;mul.rn.f32 r100,r57,r57;add.rn.f32 r101,r70,r74;fma.rn.f32 r102,r100,r60,r101;"
  "mul.rn.f32 r103,r68,0f3F000000;mul.rn.f32 r104,r102,0f3F000000;abs.f32 r105,r2;setp.lt.f32 p4,r105,0f38800000;selp.f32 r106,r2,r103,p4;"
  "selp.f32 r107,0f80000000,r104,p4;abs.f32 r108,r106;mul.rp.f32 r109,r108,r95;add.rn.f32 r110,r109,r107;add.rp.f32 r111,r106,r110;"
  "selp.f32 r112,r111,0f7F800000,p1;setp.geu.f32 p5,r1,0f3F800000;setp.leu.f32 p6,r2,0fBF800000;or.pred p7,p5,p6;selp.b32 r113,2143289344,r99,p7;"
  "selp.b32 r114,2143289344,r112,p7;mov.b32 %1,r114;mov.b32 %0,r113;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table0()));
  return r;
}
IV_DEVICE Interval<double> atanh(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table3;cvta.to.global.u64 table3,%4;.reg .pred p<8>;.reg .b64 rd<128>;"
  "mov.b64 rd1,a_1_0;add.rn.f64 rd3,rd1,0d3FF0000000000000;mov.b64 rd4,0d3FF0000000000000;sub.rn.f64 rd5,rd4,rd3;add.rn.f64 rd6,rd5,rd1;sub.rn.f64 rd7,rd4,rd1;"
  "sub.rn.f64 rd8,rd4,rd7;sub.rn.f64 rd9,rd8,rd1;add.rn.f64 rd10,rd7,rd9;rcp.rn.f64 rd11,rd10;mul.rn.f64 rd12,rd3,rd11;neg.f64 rd13,rd12;"
  "fma.rn.f64 rd14,rd13,rd7,rd3;add.rn.f64 rd15,rd6,rd14;fma.rn.f64 rd16,rd13,rd9,rd15;mul.rn.f64 rd17,rd11,rd16;add.s64 rd18,rd12,70368744177664;"
  "and.b64 rd19,rd18,9218868437227405312;sub.s64 rd20,rd12,rd19;add.s64 rd21,rd20,4611686018427387904;shr.u64 rd22,rd18,44;and.b64 rd23,rd22,248;"
  "mov.b64 rd24,table3;add.s64 rd25,rd24,rd23;ld.global.nc.b64 rd26,[rd25];ld.global.nc.b64 rd27,[rd25+256];ld.global.nc.b64 rd28,[rd25+512];"
  "fma.rn.f64 rd29,rd21,rd26,0dBFF0000000000000;xor.b64 rd30,rd19,9218868437227405312;mul.rn.f64 rd31,rd26,rd30;mul.rn.f64 rd32,rd17,rd31;"
  "add.rn.f64 rd33,rd29,rd32;mov.b64 rd2,a_2_0;add.rn.f64 rd34,rd2,0d3FF0000000000000;sub.rn.f64 rd35,rd4,rd34;add.rn.f64 rd36,rd35,rd2;sub.rn.f64 rd37,rd4,rd2;"
  "sub.rn.f64 rd38,rd4,rd37;sub.rn.f64 rd39,rd38,rd2;add.rn.f64 rd40,rd37,rd39;rcp.rn.f64 rd41,rd40;mul.rn.f64 rd42,rd34,rd41;neg.f64 rd43,rd42;"
  "fma.rn.f64 rd44,rd43,rd37,rd34;add.rn.f64 rd45,rd36,rd44;fma.rn.f64 rd46,rd43,rd39,rd45;mul.rn.f64 rd47,rd41,rd46;add.s64 rd48,rd42,70368744177664;"
  "and.b64 rd49,rd48,9218868437227405312;sub.s64 rd50,rd42,rd49;add.s64 rd51,rd50,4611686018427387904;shr.u64 rd52,rd48,44;and.b64 rd53,rd52,248;"
  "add.s64 rd54,rd24,rd53;ld.global.nc.b64 rd55,[rd54];ld.global.nc.b64 rd56,[rd54+256];ld.global.nc.b64 rd57,[rd54+512];"
  "fma.rn.f64 rd58,rd51,rd55,0dBFF0000000000000;xor.b64 rd59,rd49,9218868437227405312;mul.rn.f64 rd60,rd55,rd59;mul.rn.f64 rd61,rd47,rd60;"
  "add.rn.f64 rd62,rd58,rd61;fma.rn.f64 rd63,rd62,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;fma.rn.f64 rd64,rd63,rd62,0d3FC24923F83FB0CC;"
  "fma.rn.f64 rd65,rd64,rd62,0dBFC55554E648CE38;fma.rn.f64 rd66,rd65,rd62,0d3FC9999999A209E2;fma.rn.f64 rd67,rd66,rd62,0dBFD0000000023094;"
  "fma.rn.f64 rd68,rd67,rd62,0d3FD5555555555542;fma.rn.f64 rd69,rd68,rd62,0dBFDFFFFFFFFFFFFA;fma.rn.f64 rd70,rd33,0d3FBC7AB35E49EEAB,0dBFC00414A2A7C323;"
  "fma.rn.f64 rd71,rd70,rd33,0d3FC24923F83FB0CC;fma.rn.f64 rd72,rd71,rd33,0dBFC55554E648CE38;fma.rn.f64 rd73,rd72,rd33,0d3FC9999999A209E2;"
  "fma.rn.f64 rd74,rd73,rd33,0dBFD0000000023094;fma.rn.f64 rd75,rd74,rd33,0d3FD5555555555542;fma.rn.f64 rd76,rd75,rd33,0dBFDFFFFFFFFFFFFA;shr.u64 rd77,rd48,52;"
  "or.b64 rd78,rd77,4843621399236968448;add.rn.f64 rd79,rd78,0dC3380000000003FF;fma.rn.f64 rd80,rd79,0d3FE62E42FEFA3800,rd56;add.rn.f64 rd81,rd80,rd62;"
  "sub.rn.f64 rd82,rd80,rd81;add.rn.f64 rd83,rd62,rd82;fma.rn.f64 rd84,rd79,0d3D2EF35793C76730,rd57;sub.rn.f64 rd85,rd58,rd62;add.rn.f64 rd86,rd61,rd85;"
  "add.rn.f64 rd87,rd84,rd86;setp.lt.f64 p1,rd2,0d3FF0000000000000;setp.gt.f64 p2,rd1,0dBFF0000000000000;abs.f64 rd88,rd1;setp.lt.f64 p3,rd88,0d3E20000000000000;"
  "shr.u64 rd89,rd18,52;or.b64 rd90,rd89,4843621399236968448;add.rn.f64 rd91,rd90,0dC3380000000003FF;fma.rn.f64 rd92,rd91,0d3FE62E42FEFA3800,rd27;"
  "add.rn.f64 rd93,rd92,rd33;mul.rn.f64 rd94,rd93,0d3FE0000000000000;selp.f64 rd95,rd1,rd94,p3;mul.rn.f64 rd96,rd33,rd33;sub.rn.f64 rd97,rd92,rd93;"
  "add.rn.f64 rd98,rd33,rd97;fma.rn.f64 rd99,rd91,0d3D2EF35793C76730,rd28;sub.rn.f64 rd100,rd29,rd33;add.rn.f64 rd101,rd32,rd100;add.rn.f64 rd102,rd99,rd101;"
  "add.rn.f64 rd103,rd98,rd102;fma.rn.f64 rd104,rd96,rd76,rd103;mul.rn.f64 rd105,rd104,0d3FE0000000000000;selp.f64 rd106,0d8000000000000000,rd105,p3;"
  "abs.f64 rd107,rd95;mov.b64 rd108,0d3C73333333333333;mul.rp.f64 rd109,rd107,rd108;sub.rn.f64 rd110,rd106,rd109;add.rm.f64 rd111,rd95,rd110;"
  "selp.f64 rd112,rd111,0dFFF0000000000000,p2;mul.rn.f64 rd113,rd62,rd62;add.rn.f64 rd114,rd83,rd87;fma.rn.f64 rd115,rd113,rd69,rd114;"
  "mul.rn.f64 rd116,rd81,0d3FE0000000000000;mul.rn.f64 rd117,rd115,0d3FE0000000000000;abs.f64 rd118,rd2;setp.lt.f64 p4,rd118,0d3E20000000000000;"
  "selp.f64 rd119,rd2,rd116,p4;selp.f64 rd120,0d8000000000000000,rd117,p4;abs.f64 rd121,rd119;mul.rp.f64 rd122,rd121,rd108;add.rn.f64 rd123,rd122,rd120;"
  "add.rp.f64 rd124,rd119,rd123;selp.f64 rd125,rd124,0d7FF0000000000000,p1;setp.geu.f64 p5,rd1,0d3FF0000000000000;setp.leu.f64 p6,rd2,0dBFF0000000000000;"
  "or.pred p7,p5,p6;selp.b64 rd126,9221120237041090560,rd112,p7;selp.b64 rd127,9221120237041090560,rd125,p7;mov.b64 %1,rd127;mov.b64 %0,rd126;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table3()));
  return r;
}

/// The real power, defined for positive bases, and for zero if `y` is positive.
IV_DEVICE Interval<float> pow(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .b64 table0;"
  "cvta.to.global.u64 table0,%6;.reg .b64 table1;cvta.to.global.u64 table1,%7;.reg .pred p<97>;.reg .b32 r<323>;.reg .b64 rd<16>;mov.b32 r29,a_1_0;"
  "setp.lt.f32 p5,r29,0f00800000;mul.rn.f32 r33,r29,0f4B800000;selp.f32 r34,r33,r29,p5;add.s32 r35,r34,131072;and.b32 r36,r35,2139095040;sub.s32 r37,r34,r36;"
  "add.s32 r38,r37,1073741824;bfe.u32 r39,r35,18,5;mul.wide.u32 rd1,r39,4;mov.b64 rd2,table0;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r40,[rd3];"
  "ld.global.nc.b32 r41,[rd3+128];ld.global.nc.b32 r42,[rd3+256];fma.rn.f32 r43,r38,r40,0fBF800000;mov.b32 r30,a_2_0;setp.lt.f32 p6,r30,0f00800000;"
  "mul.rn.f32 r44,r30,0f4B800000;selp.f32 r45,r44,r30,p6;add.s32 r46,r45,131072;and.b32 r47,r46,2139095040;sub.s32 r48,r45,r47;add.s32 r49,r48,1073741824;"
  "bfe.u32 r50,r46,18,5;mul.wide.u32 rd4,r50,4;add.s64 rd5,rd2,rd4;ld.global.nc.b32 r51,[rd5];ld.global.nc.b32 r52,[rd5+128];ld.global.nc.b32 r53,[rd5+256];"
  "fma.rn.f32 r54,r49,r51,0fBF800000;fma.rn.f32 r55,r54,0fBE2ACB05,0f3E4CEA33;fma.rn.f32 r56,r55,r54,0fBE7FFFFE;fma.rn.f32 r57,r56,r54,0f3EAAAAAA;"
  "fma.rn.f32 r58,r43,0fBE2ACB05,0f3E4CEA33;fma.rn.f32 r59,r58,r43,0fBE7FFFFE;fma.rn.f32 r60,r59,r43,0f3EAAAAAA;mov.b32 r31,a_3_0;mov.b32 r32,a_4_0;"
  "selp.f32 r61,0f4B400097,0f4B40007F,p5;shr.u32 r62,r35,23;or.b32 r63,r62,1262485504;sub.rn.f32 r64,r63,r61;fma.rn.f32 r65,r64,0f3F317200,r41;"
  "fma.rn.f32 r66,r64,0f35BFBE8E,r42;add.rn.f32 r67,r43,r65;sub.rn.f32 r68,r65,r67;add.rn.f32 r69,r43,r68;mul.rn.f32 r70,r43,r43;neg.f32 r71,r70;"
  "fma.rn.f32 r72,r43,r43,r71;fma.rn.f32 r73,r43,r60,0fBF000000;mov.b32 r74,0fBF000000;sub.rn.f32 r75,r74,r73;fma.rn.f32 r76,r43,r60,r75;"
  "fma.rn.f32 r77,r70,r73,r67;sub.rn.f32 r78,r67,r77;fma.rn.f32 r79,r70,r73,r78;add.rn.f32 r80,r69,r79;fma.rn.f32 r81,r72,r73,r80;fma.rn.f32 r82,r70,r76,r81;"
  "add.rn.f32 r83,r66,r82;add.rn.f32 r1,r77,r83;sub.rn.f32 r84,r77,r1;add.rn.f32 r2,r83,r84;selp.f32 r85,0f4B400097,0f4B40007F,p6;shr.u32 r86,r46,23;"
  "or.b32 r87,r86,1262485504;sub.rn.f32 r88,r87,r85;fma.rn.f32 r89,r88,0f3F317200,r52;fma.rn.f32 r90,r88,0f35BFBE8E,r53;add.rn.f32 r91,r54,r89;"
  "sub.rn.f32 r92,r89,r91;add.rn.f32 r93,r54,r92;mul.rn.f32 r94,r54,r54;neg.f32 r95,r94;fma.rn.f32 r96,r54,r54,r95;fma.rn.f32 r97,r54,r57,0fBF000000;"
  "sub.rn.f32 r98,r74,r97;fma.rn.f32 r99,r54,r57,r98;fma.rn.f32 r100,r94,r97,r91;sub.rn.f32 r101,r91,r100;fma.rn.f32 r102,r94,r97,r101;add.rn.f32 r103,r93,r102;"
  "fma.rn.f32 r104,r96,r97,r103;fma.rn.f32 r105,r94,r99,r104;add.rn.f32 r106,r90,r105;add.rn.f32 r3,r100,r106;sub.rn.f32 r107,r100,r3;add.rn.f32 r4,r106,r107;"
  "abs.f32 r5,r31;abs.f32 r6,r32;min.f32 r108,r5,r6;neg.f32 r109,r31;max.f32 r110,r32,r109;setp.leu.f32 p7,r29,0f00000000;setp.equ.f32 p8,r30,0f7F800000;"
  "setp.ltu.f32 p9,r108,0f2B800000;setp.gtu.f32 p10,r110,0f53800000;or.pred p11,p10,p9;or.pred p12,p8,p11;or.pred p13,p7,p12;@p13 bra B9;"
  "setp.lt.f32 p60,r29,0f3F800000;selp.f32 r220,r32,r31,p60;setp.lt.f32 p61,r30,0f3F800000;selp.f32 r221,r32,r31,p61;mul.rn.f32 r222,r220,r1;neg.f32 r223,r222;"
  "fma.rn.f32 r224,r1,r220,r223;fma.rn.f32 r225,r2,r220,r224;mul.rn.f32 r226,r221,r3;neg.f32 r227,r226;fma.rn.f32 r228,r3,r221,r227;fma.rn.f32 r229,r4,r221,r228;"
  "sub.rn.f32 r230,r222,r226;sub.rn.f32 r231,r225,r229;add.rn.f32 r7,r230,r231;setp.lt.f32 p62,r7,0f00000000;selp.f32 r232,r222,r226,p62;"
  "selp.f32 r233,r225,r229,p62;abs.f32 r8,r232;setp.gt.f32 p63,r8,0f42D41A61;mov.b32 r234,0f42D41A61;copysign.f32 r235,r232,r234;selp.f32 r236,r235,r232,p63;"
  "selp.f32 r237,0f80000000,r233,p63;fma.rn.f32 r238,r236,0f41B8AA3B,0f4B400FE0;add.rn.f32 r239,r238,0fCB400FE0;fma.rn.f32 r240,r239,0fBD317218,r236;"
  "fma.rn.f32 r241,r239,0f2F02E308,r237;and.b32 r242,r238,15;mul.wide.u32 rd11,r242,4;mov.b64 rd12,table1;add.s64 rd13,rd12,rd11;ld.global.nc.b32 r243,[rd13+64];"
  "add.rn.f32 r244,r241,r243;ld.global.nc.b32 r245,[rd13];add.rn.f32 r246,r240,r244;fma.rn.f32 r247,r246,0f3D2AAB3F,0f3E2AAB85;"
  "fma.rn.f32 r248,r247,r246,0f3F000000;abs.f32 r249,r236;fma.rn.f32 r250,r249,0f2F0A3D71,0f312C0831;min.f32 r251,r250,r249;mul.rn.f32 r252,r246,r246;"
  "fma.rn.f32 r253,r252,r248,r244;sub.rn.f32 r254,r253,r251;add.rn.f32 r255,r240,r254;mul.rn.f32 r256,r245,r255;add.rm.f32 r257,r245,r256;shl.b32 r258,r238,18;"
  "and.b32 r259,r258,2139095040;add.s32 r260,r258,4194304;and.b32 r261,r260,2139095040;mul.rn.f32 r262,r257,r259;mul.rm.f32 r322,r262,r261;selp.f32 r9,r29,r30,p62;"
  "selp.f32 r10,r220,r221,p62;and.b32 r263,r9,-4096;setp.neu.f32 p64,r9,r263;setp.neu.f32 p65,r10,0f3F800000;and.pred p66,p65,p64;@p66 bra B5;"
  "setp.eq.f32 p67,r10,0f3F800000;abs.f32 r264,r7;setp.gt.f32 p68,r264,0f33800000;setp.eq.f32 p69,r29,r30;or.pred p70,p69,p68;and.b32 r265,r10,-4096;"
  "setp.eq.f32 p71,r10,r265;and.pred p72,p70,p71;setp.gt.f32 p73,r8,0f33800000;setp.lt.f32 p74,r8,0f42D41A61;and.pred p75,p73,p74;and.pred p1,p75,p72;"
  "not.pred p76,p1;mov.b32 r315,0f7FC00000;or.pred p77,p76,p67;@p77 bra B4;bra.uni B3;B4:selp.f32 r266,r9,r315,p67;setp.num.f32 p78,r266,r266;"
  "selp.f32 r267,r266,r322,p78;selp.f32 r322,r267,r322,p1;B5:selp.f32 r268,r31,r32,p60;selp.f32 r269,r31,r32,p61;mul.rn.f32 r270,r268,r1;neg.f32 r271,r270;"
  "fma.rn.f32 r272,r1,r268,r271;fma.rn.f32 r273,r2,r268,r272;mul.rn.f32 r274,r269,r3;neg.f32 r275,r274;fma.rn.f32 r276,r3,r269,r275;fma.rn.f32 r277,r4,r269,r276;"
  "sub.rn.f32 r278,r270,r274;sub.rn.f32 r279,r273,r277;add.rn.f32 r11,r278,r279;setp.gt.f32 p79,r11,0f00000000;selp.f32 r280,r270,r274,p79;"
  "selp.f32 r281,r273,r277,p79;abs.f32 r12,r280;setp.gt.f32 p80,r12,0f42D41A61;copysign.f32 r282,r280,r234;selp.f32 r283,r282,r280,p80;"
  "selp.f32 r284,0f80000000,r281,p80;fma.rn.f32 r285,r283,0f41B8AA3B,0f4B400FE0;add.rn.f32 r286,r285,0fCB400FE0;fma.rn.f32 r287,r286,0fBD317218,r283;"
  "fma.rn.f32 r288,r286,0f2F02E308,r284;and.b32 r289,r285,15;mul.wide.u32 rd14,r289,4;add.s64 rd15,rd12,rd14;ld.global.nc.b32 r290,[rd15+64];"
  "add.rn.f32 r291,r288,r290;ld.global.nc.b32 r292,[rd15];add.rn.f32 r293,r287,r291;fma.rn.f32 r294,r293,0f3D2AAB3F,0f3E2AAB85;"
  "fma.rn.f32 r295,r294,r293,0f3F000000;abs.f32 r296,r283;fma.rn.f32 r297,r296,0f2F0A3D71,0f312C0831;min.f32 r298,r297,r296;mul.rn.f32 r299,r293,r293;"
  "fma.rn.f32 r300,r299,r295,r291;add.rn.f32 r301,r298,r300;add.rn.f32 r302,r287,r301;mul.rn.f32 r303,r292,r302;add.rp.f32 r304,r292,r303;shl.b32 r305,r285,18;"
  "and.b32 r306,r305,2139095040;add.s32 r307,r305,4194304;and.b32 r308,r307,2139095040;mul.rn.f32 r309,r304,r306;mul.rp.f32 r321,r309,r308;"
  "selp.f32 r13,r29,r30,p79;selp.f32 r14,r268,r269,p79;and.b32 r310,r13,-4096;setp.neu.f32 p81,r13,r310;setp.neu.f32 p82,r14,0f3F800000;and.pred p83,p82,p81;"
  "@p83 bra B18;setp.eq.f32 p84,r14,0f3F800000;abs.f32 r311,r11;setp.gt.f32 p85,r311,0f33800000;setp.eq.f32 p86,r29,r30;or.pred p87,p86,p85;and.b32 r312,r14,-4096;"
  "setp.eq.f32 p88,r14,r312;and.pred p89,p87,p88;setp.gt.f32 p90,r12,0f33800000;setp.lt.f32 p91,r12,0f42D41A61;and.pred p92,p90,p91;and.pred p2,p92,p89;"
  "not.pred p93,p2;mov.b32 r316,0f7FC00000;or.pred p94,p93,p84;@p94 bra B8;bra.uni B7;B8:selp.f32 r313,r13,r316,p84;setp.num.f32 p95,r313,r313;"
  "selp.f32 r314,r313,r321,p95;selp.f32 r321,r314,r321,p2;B18:mov.b32 %1,r321;mov.b32 %0,r322;bra Bend;B9:setp.ne.f32 p14,r30,0f7F800000;"
  "setp.gt.f32 p15,r29,0f00000000;setp.ne.f32 p16,r29,0f7F800000;selp.f32 r111,r1,0f5B800000,p16;selp.f32 r15,r111,0fDB800000,p15;selp.f32 r112,r2,0f80000000,p16;"
  "selp.f32 r16,r112,0f80000000,p15;selp.f32 r113,r3,0f5B800000,p14;setp.gt.f32 p17,r30,0f00000000;selp.f32 r17,r113,0fDB800000,p17;"
  "selp.f32 r114,r4,0f80000000,p14;selp.f32 r18,r114,0f80000000,p17;max.f32 r115,r5,0f2B800000;min.f32 r116,r115,0f53800000;setp.ne.f32 p18,r31,0f00000000;"
  "and.b32 r117,r31,-2147483648;or.b32 r118,r117,r116;selp.f32 r19,r118,r31,p18;max.f32 r119,r6,0f2B800000;min.f32 r120,r119,0f53800000;"
  "setp.ne.f32 p19,r32,0f00000000;and.b32 r121,r32,-2147483648;or.b32 r122,r121,r120;selp.f32 r20,r122,r32,p19;setp.lt.f32 p20,r29,0f3F800000;"
  "selp.f32 r123,r20,r19,p20;setp.lt.f32 p21,r30,0f3F800000;selp.f32 r124,r20,r19,p21;mul.rn.f32 r125,r123,r15;neg.f32 r126,r125;fma.rn.f32 r127,r15,r123,r126;"
  "fma.rn.f32 r128,r16,r123,r127;mul.rn.f32 r129,r124,r17;neg.f32 r130,r129;fma.rn.f32 r131,r17,r124,r130;fma.rn.f32 r132,r18,r124,r131;sub.rn.f32 r133,r125,r129;"
  "sub.rn.f32 r134,r128,r132;add.rn.f32 r21,r133,r134;setp.lt.f32 p22,r21,0f00000000;selp.f32 r135,r125,r129,p22;selp.f32 r136,r128,r132,p22;abs.f32 r22,r135;"
  "setp.gt.f32 p23,r22,0f42D41A61;mov.b32 r137,0f42D41A61;copysign.f32 r138,r135,r137;selp.f32 r139,r138,r135,p23;selp.f32 r140,0f80000000,r136,p23;"
  "fma.rn.f32 r141,r139,0f41B8AA3B,0f4B400FE0;add.rn.f32 r142,r141,0fCB400FE0;fma.rn.f32 r143,r142,0fBD317218,r139;fma.rn.f32 r144,r142,0f2F02E308,r140;"
  "and.b32 r145,r141,15;mul.wide.u32 rd6,r145,4;mov.b64 rd7,table1;add.s64 rd8,rd7,rd6;ld.global.nc.b32 r146,[rd8+64];add.rn.f32 r147,r144,r146;"
  "ld.global.nc.b32 r148,[rd8];add.rn.f32 r149,r143,r147;fma.rn.f32 r150,r149,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r151,r150,r149,0f3F000000;abs.f32 r152,r139;"
  "fma.rn.f32 r153,r152,0f2F0A3D71,0f312C0831;min.f32 r154,r153,r152;mul.rn.f32 r155,r149,r149;fma.rn.f32 r156,r155,r151,r147;sub.rn.f32 r157,r156,r154;"
  "add.rn.f32 r158,r143,r157;mul.rn.f32 r159,r148,r158;add.rm.f32 r160,r148,r159;shl.b32 r161,r141,18;and.b32 r162,r161,2139095040;add.s32 r163,r161,4194304;"
  "and.b32 r164,r163,2139095040;mul.rn.f32 r165,r160,r162;mul.rm.f32 r318,r165,r164;selp.f32 r23,r29,r30,p22;selp.f32 r24,r123,r124,p22;and.b32 r166,r23,-4096;"
  "setp.neu.f32 p24,r23,r166;setp.neu.f32 p25,r24,0f3F800000;and.pred p26,p25,p24;setp.eq.f32 p96,r29,r30;@p26 bra B13;setp.eq.f32 p27,r24,0f3F800000;"
  "abs.f32 r167,r21;setp.gt.f32 p28,r167,0f33800000;or.pred p29,p96,p28;and.b32 r168,r24,-4096;setp.eq.f32 p30,r24,r168;and.pred p31,p29,p30;"
  "setp.gt.f32 p32,r22,0f33800000;setp.lt.f32 p33,r22,0f42D41A61;and.pred p34,p32,p33;and.pred p3,p34,p31;not.pred p35,p3;mov.b32 r317,0f7FC00000;"
  "or.pred p36,p35,p27;@p36 bra B12;bra.uni B11;B12:selp.f32 r169,r23,r317,p27;setp.num.f32 p37,r169,r169;selp.f32 r170,r169,r318,p37;selp.f32 r318,r170,r318,p3;"
  "B13:selp.f32 r171,r19,r20,p20;selp.f32 r172,r19,r20,p21;mul.rn.f32 r173,r171,r15;neg.f32 r174,r173;fma.rn.f32 r175,r15,r171,r174;fma.rn.f32 r176,r16,r171,r175;"
  "mul.rn.f32 r177,r172,r17;neg.f32 r178,r177;fma.rn.f32 r179,r17,r172,r178;fma.rn.f32 r180,r18,r172,r179;sub.rn.f32 r181,r173,r177;sub.rn.f32 r182,r176,r180;"
  "add.rn.f32 r25,r181,r182;setp.gt.f32 p38,r25,0f00000000;selp.f32 r183,r173,r177,p38;selp.f32 r184,r176,r180,p38;abs.f32 r26,r183;setp.gt.f32 p39,r26,0f42D41A61;"
  "copysign.f32 r185,r183,r137;selp.f32 r186,r185,r183,p39;selp.f32 r187,0f80000000,r184,p39;fma.rn.f32 r188,r186,0f41B8AA3B,0f4B400FE0;"
  "add.rn.f32 r189,r188,0fCB400FE0;fma.rn.f32 r190,r189,0fBD317218,r186;fma.rn.f32 r191,r189,0f2F02E308,r187;and.b32 r192,r188,15;mul.wide.u32 rd9,r192,4;"
  "add.s64 rd10,rd7,rd9;ld.global.nc.b32 r193,[rd10+64];add.rn.f32 r194,r191,r193;ld.global.nc.b32 r195,[rd10];add.rn.f32 r196,r190,r194;"
  "fma.rn.f32 r197,r196,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r198,r197,r196,0f3F000000;abs.f32 r199,r186;fma.rn.f32 r200,r199,0f2F0A3D71,0f312C0831;"
  "min.f32 r201,r200,r199;mul.rn.f32 r202,r196,r196;fma.rn.f32 r203,r202,r198,r194;add.rn.f32 r204,r201,r203;add.rn.f32 r205,r190,r204;mul.rn.f32 r206,r195,r205;"
  "add.rp.f32 r207,r195,r206;shl.b32 r208,r188,18;and.b32 r209,r208,2139095040;add.s32 r210,r208,4194304;and.b32 r211,r210,2139095040;mul.rn.f32 r212,r207,r209;"
  "mul.rp.f32 r320,r212,r211;selp.f32 r27,r29,r30,p38;selp.f32 r28,r171,r172,p38;and.b32 r213,r27,-4096;setp.neu.f32 p40,r27,r213;setp.neu.f32 p41,r28,0f3F800000;"
  "and.pred p42,p41,p40;@p42 bra B17;setp.eq.f32 p43,r28,0f3F800000;abs.f32 r214,r25;setp.gt.f32 p44,r214,0f33800000;or.pred p45,p96,p44;and.b32 r215,r28,-4096;"
  "setp.eq.f32 p46,r28,r215;and.pred p47,p45,p46;setp.gt.f32 p48,r26,0f33800000;setp.lt.f32 p49,r26,0f42D41A61;and.pred p50,p48,p49;and.pred p4,p50,p47;"
  "not.pred p51,p4;mov.b32 r319,0f7FC00000;or.pred p52,p51,p43;@p52 bra B16;bra.uni B15;B16:selp.f32 r216,r27,r319,p43;setp.num.f32 p53,r216,r216;"
  "selp.f32 r217,r216,r320,p53;selp.f32 r320,r217,r320,p4;B17:setp.num.f32 p54,r31,r31;and.pred p55,p17,p54;setp.eq.f32 p56,r30,0f00000000;"
  "setp.gt.f32 p57,r32,0f00000000;and.pred p58,p56,p57;or.pred p59,p55,p58;selp.f32 r218,0f00000000,r318,p56;selp.f32 r219,0f00000000,r320,p56;"
  "selp.f32 r322,r218,0f7FC00000,p59;selp.f32 r321,r219,0f7FC00000,p59;bra.uni B18;B3:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;"
  "mov.b32 call2_2_0,r10;mov.b32 call2_1_0,r9;"
  IV_call2
  "mov.b32 r315,call2_0_0;}bra.uni B4;B7:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r14;mov.b32 call2_1_0,r13;"
  IV_call2
  "mov.b32 r316,call2_0_0;}bra.uni B8;B11:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r24;mov.b32 call2_1_0,r23;"
  IV_call2
  "mov.b32 r317,call2_0_0;}bra.uni B12;B15:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r28;mov.b32 call2_1_0,r27;"
  IV_call2
  "mov.b32 r319,call2_0_0;}bra.uni B16;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi), "l"(detail::table0()), "l"(detail::table1()));
  return r;
}
IV_DEVICE Interval<double> pow(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .b64 table3;"
  "cvta.to.global.u64 table3,%6;.reg .b64 table4;cvta.to.global.u64 table4,%7;.reg .pred p<107>;.reg .b64 rd<360>;mov.b64 rd29,a_1_0;"
  "setp.lt.f64 p5,rd29,0d0010000000000000;mul.rn.f64 rd33,rd29,0d4340000000000000;selp.f64 rd34,rd33,rd29,p5;add.s64 rd35,rd34,70368744177664;"
  "and.b64 rd36,rd35,9218868437227405312;sub.s64 rd37,rd34,rd36;add.s64 rd38,rd37,4611686018427387904;shr.u64 rd39,rd35,44;and.b64 rd40,rd39,248;"
  "mov.b64 rd41,table3;add.s64 rd42,rd41,rd40;ld.global.nc.b64 rd43,[rd42];ld.global.nc.b64 rd44,[rd42+256];ld.global.nc.b64 rd45,[rd42+512];"
  "fma.rn.f64 rd46,rd38,rd43,0dBFF0000000000000;mov.b64 rd30,a_2_0;setp.lt.f64 p6,rd30,0d0010000000000000;mul.rn.f64 rd47,rd30,0d4340000000000000;"
  "selp.f64 rd48,rd47,rd30,p6;add.s64 rd49,rd48,70368744177664;and.b64 rd50,rd49,9218868437227405312;sub.s64 rd51,rd48,rd50;add.s64 rd52,rd51,4611686018427387904;"
  "shr.u64 rd53,rd49,44;and.b64 rd54,rd53,248;add.s64 rd55,rd41,rd54;ld.global.nc.b64 rd56,[rd55];ld.global.nc.b64 rd57,[rd55+256];"
  "ld.global.nc.b64 rd58,[rd55+512];fma.rn.f64 rd59,rd52,rd56,0dBFF0000000000000;fma.rn.f64 rd60,rd59,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;"
  "fma.rn.f64 rd61,rd60,rd59,0d3FBC7276EAD6C593;fma.rn.f64 rd62,rd61,rd59,0dBFBFFFFEF9805C3A;fma.rn.f64 rd63,rd62,rd59,0d3FC2492486EDBF22;"
  "fma.rn.f64 rd64,rd63,rd59,0dBFC55555555C5657;fma.rn.f64 rd65,rd64,rd59,0d3FC99999999A3293;fma.rn.f64 rd66,rd65,rd59,0dBFCFFFFFFFFFFFE0;"
  "fma.rn.f64 rd67,rd66,rd59,0d3FD5555555555554;fma.rn.f64 rd68,rd46,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;fma.rn.f64 rd69,rd68,rd46,0d3FBC7276EAD6C593;"
  "fma.rn.f64 rd70,rd69,rd46,0dBFBFFFFEF9805C3A;fma.rn.f64 rd71,rd70,rd46,0d3FC2492486EDBF22;fma.rn.f64 rd72,rd71,rd46,0dBFC55555555C5657;"
  "fma.rn.f64 rd73,rd72,rd46,0d3FC99999999A3293;fma.rn.f64 rd74,rd73,rd46,0dBFCFFFFFFFFFFFE0;fma.rn.f64 rd75,rd74,rd46,0d3FD5555555555554;mov.b64 rd31,a_3_0;"
  "mov.b64 rd32,a_4_0;selp.f64 rd76,0d4338000000000434,0d43380000000003FF,p5;shr.u64 rd77,rd35,52;or.b64 rd78,rd77,4843621399236968448;sub.rn.f64 rd79,rd78,rd76;"
  "fma.rn.f64 rd80,rd79,0d3FE62E42FEFA3800,rd44;fma.rn.f64 rd81,rd79,0d3D2EF35793C76730,rd45;add.rn.f64 rd82,rd46,rd80;sub.rn.f64 rd83,rd80,rd82;"
  "add.rn.f64 rd84,rd46,rd83;mul.rn.f64 rd85,rd46,rd46;neg.f64 rd86,rd85;fma.rn.f64 rd87,rd46,rd46,rd86;fma.rn.f64 rd88,rd46,rd75,0dBFE0000000000000;"
  "mov.b64 rd89,0dBFE0000000000000;sub.rn.f64 rd90,rd89,rd88;fma.rn.f64 rd91,rd46,rd75,rd90;fma.rn.f64 rd92,rd85,rd88,rd82;sub.rn.f64 rd93,rd82,rd92;"
  "fma.rn.f64 rd94,rd85,rd88,rd93;add.rn.f64 rd95,rd84,rd94;fma.rn.f64 rd96,rd87,rd88,rd95;fma.rn.f64 rd97,rd85,rd91,rd96;add.rn.f64 rd98,rd81,rd97;"
  "add.rn.f64 rd1,rd92,rd98;sub.rn.f64 rd99,rd92,rd1;add.rn.f64 rd2,rd98,rd99;selp.f64 rd100,0d4338000000000434,0d43380000000003FF,p6;shr.u64 rd101,rd49,52;"
  "or.b64 rd102,rd101,4843621399236968448;sub.rn.f64 rd103,rd102,rd100;fma.rn.f64 rd104,rd103,0d3FE62E42FEFA3800,rd57;"
  "fma.rn.f64 rd105,rd103,0d3D2EF35793C76730,rd58;add.rn.f64 rd106,rd59,rd104;sub.rn.f64 rd107,rd104,rd106;add.rn.f64 rd108,rd59,rd107;mul.rn.f64 rd109,rd59,rd59;"
  "neg.f64 rd110,rd109;fma.rn.f64 rd111,rd59,rd59,rd110;fma.rn.f64 rd112,rd59,rd67,0dBFE0000000000000;sub.rn.f64 rd113,rd89,rd112;fma.rn.f64 rd114,rd59,rd67,rd113;"
  "fma.rn.f64 rd115,rd109,rd112,rd106;sub.rn.f64 rd116,rd106,rd115;fma.rn.f64 rd117,rd109,rd112,rd116;add.rn.f64 rd118,rd108,rd117;"
  "fma.rn.f64 rd119,rd111,rd112,rd118;fma.rn.f64 rd120,rd109,rd114,rd119;add.rn.f64 rd121,rd105,rd120;add.rn.f64 rd3,rd115,rd121;sub.rn.f64 rd122,rd115,rd3;"
  "add.rn.f64 rd4,rd121,rd122;abs.f64 rd5,rd31;abs.f64 rd6,rd32;setp.lt.f64 p7,rd6,rd5;selp.f64 rd123,rd6,rd5,p7;neg.f64 rd124,rd31;setp.lt.f64 p8,rd32,rd124;"
  "selp.f64 rd125,rd124,rd32,p8;setp.leu.f64 p9,rd29,0d0000000000000000;setp.equ.f64 p10,rd30,0d7FF0000000000000;setp.ltu.f64 p11,rd123,0d3BA0000000000000;"
  "setp.gtu.f64 p12,rd125,0d4440000000000000;or.pred p13,p12,p11;or.pred p14,p10,p13;or.pred p15,p9,p14;@p15 bra B9;setp.lt.f64 p68,rd29,0d3FF0000000000000;"
  "selp.f64 rd246,rd32,rd31,p68;setp.lt.f64 p69,rd30,0d3FF0000000000000;selp.f64 rd247,rd32,rd31,p69;mul.rn.f64 rd248,rd246,rd1;neg.f64 rd249,rd248;"
  "fma.rn.f64 rd250,rd1,rd246,rd249;fma.rn.f64 rd251,rd2,rd246,rd250;mul.rn.f64 rd252,rd247,rd3;neg.f64 rd253,rd252;fma.rn.f64 rd254,rd3,rd247,rd253;"
  "fma.rn.f64 rd255,rd4,rd247,rd254;sub.rn.f64 rd256,rd248,rd252;sub.rn.f64 rd257,rd251,rd255;add.rn.f64 rd7,rd256,rd257;setp.lt.f64 p70,rd7,0d0000000000000000;"
  "selp.f64 rd258,rd248,rd252,p70;selp.f64 rd259,rd251,rd255,p70;abs.f64 rd8,rd258;setp.gt.f64 p71,rd8,0d408759B3876C6BFD;mov.b64 rd260,0d408759B3876C6BFD;"
  "copysign.f64 rd261,rd258,rd260;selp.f64 rd262,rd261,rd258,p71;selp.f64 rd263,0d8000000000000000,rd259,p71;"
  "fma.rn.f64 rd264,rd262,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd265,rd264,0dC338000000007FE0;fma.rn.f64 rd266,rd265,0dBFA62E42FEFA39EF,rd262;"
  "fma.rn.f64 rd267,rd265,0dBC3ABC9E3B39803F,rd263;and.b64 rd268,rd264,15;shl.b64 rd269,rd268,3;mov.b64 rd270,table4;add.s64 rd271,rd270,rd269;"
  "ld.global.nc.b64 rd272,[rd271+128];add.rn.f64 rd273,rd267,rd272;ld.global.nc.b64 rd274,[rd271];add.rn.f64 rd275,rd266,rd273;"
  "fma.rn.f64 rd276,rd275,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd277,rd276,rd275,0d3F811111110854BE;fma.rn.f64 rd278,rd277,rd275,0d3FA55555554A01C4;"
  "fma.rn.f64 rd279,rd278,rd275,0d3FC5555555555559;fma.rn.f64 rd280,rd279,rd275,0d3FE0000000000003;abs.f64 rd281,rd262;"
  "fma.rn.f64 rd282,rd281,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p72,rd281,rd282;selp.f64 rd283,rd281,rd282,p72;mul.rn.f64 rd284,rd275,rd275;"
  "fma.rn.f64 rd285,rd284,rd280,rd273;sub.rn.f64 rd286,rd285,rd283;add.rn.f64 rd287,rd266,rd286;mul.rn.f64 rd288,rd274,rd287;add.rm.f64 rd289,rd274,rd288;"
  "shl.b64 rd290,rd264,47;and.b64 rd291,rd290,9218868437227405312;add.s64 rd292,rd290,2251799813685248;and.b64 rd293,rd292,9218868437227405312;"
  "mul.rn.f64 rd294,rd289,rd291;mul.rm.f64 rd359,rd294,rd293;selp.f64 rd9,rd29,rd30,p70;selp.f64 rd10,rd246,rd247,p70;and.b64 rd295,rd9,-67108864;"
  "setp.neu.f64 p73,rd9,rd295;setp.neu.f64 p74,rd10,0d3FF0000000000000;and.pred p75,p74,p73;@p75 bra B5;setp.eq.f64 p76,rd10,0d3FF0000000000000;abs.f64 rd296,rd7;"
  "setp.gt.f64 p77,rd296,0d3CA0000000000000;setp.eq.f64 p78,rd29,rd30;or.pred p79,p78,p77;and.b64 rd297,rd10,-67108864;setp.eq.f64 p80,rd10,rd297;"
  "and.pred p81,p79,p80;setp.gt.f64 p82,rd8,0d3CA0000000000000;setp.lt.f64 p83,rd8,0d408759B3876C6BFD;and.pred p84,p82,p83;and.pred p1,p84,p81;not.pred p85,p1;"
  "mov.b64 rd352,0d7FF8000000000000;or.pred p86,p85,p76;@p86 bra B4;bra.uni B3;B4:selp.f64 rd298,rd9,rd352,p76;setp.num.f64 p87,rd298,rd298;"
  "selp.f64 rd299,rd298,rd359,p87;selp.f64 rd359,rd299,rd359,p1;B5:selp.f64 rd300,rd31,rd32,p68;selp.f64 rd301,rd31,rd32,p69;mul.rn.f64 rd302,rd300,rd1;"
  "neg.f64 rd303,rd302;fma.rn.f64 rd304,rd1,rd300,rd303;fma.rn.f64 rd305,rd2,rd300,rd304;mul.rn.f64 rd306,rd301,rd3;neg.f64 rd307,rd306;"
  "fma.rn.f64 rd308,rd3,rd301,rd307;fma.rn.f64 rd309,rd4,rd301,rd308;sub.rn.f64 rd310,rd302,rd306;sub.rn.f64 rd311,rd305,rd309;add.rn.f64 rd11,rd310,rd311;"
  "setp.gt.f64 p88,rd11,0d0000000000000000;selp.f64 rd312,rd302,rd306,p88;selp.f64 rd313,rd305,rd309,p88;abs.f64 rd12,rd312;"
  "setp.gt.f64 p89,rd12,0d408759B3876C6BFD;copysign.f64 rd314,rd312,rd260;selp.f64 rd315,rd314,rd312,p89;selp.f64 rd316,0d8000000000000000,rd313,p89;"
  "fma.rn.f64 rd317,rd315,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd318,rd317,0dC338000000007FE0;fma.rn.f64 rd319,rd318,0dBFA62E42FEFA39EF,rd315;"
  "fma.rn.f64 rd320,rd318,0dBC3ABC9E3B39803F,rd316;and.b64 rd321,rd317,15;shl.b64 rd322,rd321,3;add.s64 rd323,rd270,rd322;ld.global.nc.b64 rd324,[rd323+128];"
  "add.rn.f64 rd325,rd320,rd324;ld.global.nc.b64 rd326,[rd323];add.rn.f64 rd327,rd319,rd325;fma.rn.f64 rd328,rd327,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd329,rd328,rd327,0d3F811111110854BE;fma.rn.f64 rd330,rd329,rd327,0d3FA55555554A01C4;fma.rn.f64 rd331,rd330,rd327,0d3FC5555555555559;"
  "fma.rn.f64 rd332,rd331,rd327,0d3FE0000000000003;abs.f64 rd333,rd315;fma.rn.f64 rd334,rd333,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p90,rd333,rd334;"
  "selp.f64 rd335,rd333,rd334,p90;mul.rn.f64 rd336,rd327,rd327;fma.rn.f64 rd337,rd336,rd332,rd325;add.rn.f64 rd338,rd335,rd337;add.rn.f64 rd339,rd319,rd338;"
  "mul.rn.f64 rd340,rd326,rd339;add.rp.f64 rd341,rd326,rd340;shl.b64 rd342,rd317,47;and.b64 rd343,rd342,9218868437227405312;add.s64 rd344,rd342,2251799813685248;"
  "and.b64 rd345,rd344,9218868437227405312;mul.rn.f64 rd346,rd341,rd343;mul.rp.f64 rd358,rd346,rd345;selp.f64 rd13,rd29,rd30,p88;selp.f64 rd14,rd300,rd301,p88;"
  "and.b64 rd347,rd13,-67108864;setp.neu.f64 p91,rd13,rd347;setp.neu.f64 p92,rd14,0d3FF0000000000000;and.pred p93,p92,p91;@p93 bra B18;"
  "setp.eq.f64 p94,rd14,0d3FF0000000000000;abs.f64 rd348,rd11;setp.gt.f64 p95,rd348,0d3CA0000000000000;setp.eq.f64 p96,rd29,rd30;or.pred p97,p96,p95;"
  "and.b64 rd349,rd14,-67108864;setp.eq.f64 p98,rd14,rd349;and.pred p99,p97,p98;setp.gt.f64 p100,rd12,0d3CA0000000000000;setp.lt.f64 p101,rd12,0d408759B3876C6BFD;"
  "and.pred p102,p100,p101;and.pred p2,p102,p99;not.pred p103,p2;mov.b64 rd353,0d7FF8000000000000;or.pred p104,p103,p94;@p104 bra B8;bra.uni B7;B8:"
  "selp.f64 rd350,rd13,rd353,p94;setp.num.f64 p105,rd350,rd350;selp.f64 rd351,rd350,rd358,p105;selp.f64 rd358,rd351,rd358,p2;B18:mov.b64 %1,rd358;mov.b64 %0,rd359;"
  "bra Bend;B9:setp.ne.f64 p16,rd30,0d7FF0000000000000;setp.gt.f64 p17,rd29,0d0000000000000000;setp.ne.f64 p18,rd29,0d7FF0000000000000;"
  "selp.f64 rd126,rd1,0d4540000000000000,p18;selp.f64 rd15,rd126,0dC540000000000000,p17;selp.f64 rd127,rd2,0d8000000000000000,p18;"
  "selp.f64 rd16,rd127,0d8000000000000000,p17;selp.f64 rd128,rd3,0d4540000000000000,p16;setp.gt.f64 p19,rd30,0d0000000000000000;"
  "selp.f64 rd17,rd128,0dC540000000000000,p19;selp.f64 rd129,rd4,0d8000000000000000,p16;selp.f64 rd18,rd129,0d8000000000000000,p19;"
  "setp.lt.f64 p20,rd5,0d3BA0000000000000;selp.f64 rd130,0d3BA0000000000000,rd5,p20;setp.gt.f64 p21,rd130,0d4440000000000000;"
  "selp.f64 rd131,0d4440000000000000,rd130,p21;setp.ne.f64 p22,rd31,0d0000000000000000;and.b64 rd132,rd31,-9223372036854775808;or.b64 rd133,rd132,rd131;"
  "selp.f64 rd19,rd133,rd31,p22;setp.lt.f64 p23,rd6,0d3BA0000000000000;selp.f64 rd134,0d3BA0000000000000,rd6,p23;setp.gt.f64 p24,rd134,0d4440000000000000;"
  "selp.f64 rd135,0d4440000000000000,rd134,p24;setp.ne.f64 p25,rd32,0d0000000000000000;and.b64 rd136,rd32,-9223372036854775808;or.b64 rd137,rd136,rd135;"
  "selp.f64 rd20,rd137,rd32,p25;setp.lt.f64 p26,rd29,0d3FF0000000000000;selp.f64 rd138,rd20,rd19,p26;setp.lt.f64 p27,rd30,0d3FF0000000000000;"
  "selp.f64 rd139,rd20,rd19,p27;mul.rn.f64 rd140,rd138,rd15;neg.f64 rd141,rd140;fma.rn.f64 rd142,rd15,rd138,rd141;fma.rn.f64 rd143,rd16,rd138,rd142;"
  "mul.rn.f64 rd144,rd139,rd17;neg.f64 rd145,rd144;fma.rn.f64 rd146,rd17,rd139,rd145;fma.rn.f64 rd147,rd18,rd139,rd146;sub.rn.f64 rd148,rd140,rd144;"
  "sub.rn.f64 rd149,rd143,rd147;add.rn.f64 rd21,rd148,rd149;setp.lt.f64 p28,rd21,0d0000000000000000;selp.f64 rd150,rd140,rd144,p28;selp.f64 rd151,rd143,rd147,p28;"
  "abs.f64 rd22,rd150;setp.gt.f64 p29,rd22,0d408759B3876C6BFD;mov.b64 rd152,0d408759B3876C6BFD;copysign.f64 rd153,rd150,rd152;selp.f64 rd154,rd153,rd150,p29;"
  "selp.f64 rd155,0d8000000000000000,rd151,p29;fma.rn.f64 rd156,rd154,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd157,rd156,0dC338000000007FE0;"
  "fma.rn.f64 rd158,rd157,0dBFA62E42FEFA39EF,rd154;fma.rn.f64 rd159,rd157,0dBC3ABC9E3B39803F,rd155;and.b64 rd160,rd156,15;shl.b64 rd161,rd160,3;"
  "mov.b64 rd162,table4;add.s64 rd163,rd162,rd161;ld.global.nc.b64 rd164,[rd163+128];add.rn.f64 rd165,rd159,rd164;ld.global.nc.b64 rd166,[rd163];"
  "add.rn.f64 rd167,rd158,rd165;fma.rn.f64 rd168,rd167,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd169,rd168,rd167,0d3F811111110854BE;"
  "fma.rn.f64 rd170,rd169,rd167,0d3FA55555554A01C4;fma.rn.f64 rd171,rd170,rd167,0d3FC5555555555559;fma.rn.f64 rd172,rd171,rd167,0d3FE0000000000003;"
  "abs.f64 rd173,rd154;fma.rn.f64 rd174,rd173,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p30,rd173,rd174;selp.f64 rd175,rd173,rd174,p30;"
  "mul.rn.f64 rd176,rd167,rd167;fma.rn.f64 rd177,rd176,rd172,rd165;sub.rn.f64 rd178,rd177,rd175;add.rn.f64 rd179,rd158,rd178;mul.rn.f64 rd180,rd166,rd179;"
  "add.rm.f64 rd181,rd166,rd180;shl.b64 rd182,rd156,47;and.b64 rd183,rd182,9218868437227405312;add.s64 rd184,rd182,2251799813685248;"
  "and.b64 rd185,rd184,9218868437227405312;mul.rn.f64 rd186,rd181,rd183;mul.rm.f64 rd355,rd186,rd185;selp.f64 rd23,rd29,rd30,p28;selp.f64 rd24,rd138,rd139,p28;"
  "and.b64 rd187,rd23,-67108864;setp.neu.f64 p31,rd23,rd187;setp.neu.f64 p32,rd24,0d3FF0000000000000;and.pred p33,p32,p31;setp.eq.f64 p106,rd29,rd30;@p33 bra B13;"
  "setp.eq.f64 p34,rd24,0d3FF0000000000000;abs.f64 rd188,rd21;setp.gt.f64 p35,rd188,0d3CA0000000000000;or.pred p36,p106,p35;and.b64 rd189,rd24,-67108864;"
  "setp.eq.f64 p37,rd24,rd189;and.pred p38,p36,p37;setp.gt.f64 p39,rd22,0d3CA0000000000000;setp.lt.f64 p40,rd22,0d408759B3876C6BFD;and.pred p41,p39,p40;"
  "and.pred p3,p41,p38;not.pred p42,p3;mov.b64 rd354,0d7FF8000000000000;or.pred p43,p42,p34;@p43 bra B12;bra.uni B11;B12:selp.f64 rd190,rd23,rd354,p34;"
  "setp.num.f64 p44,rd190,rd190;selp.f64 rd191,rd190,rd355,p44;selp.f64 rd355,rd191,rd355,p3;B13:selp.f64 rd192,rd19,rd20,p26;selp.f64 rd193,rd19,rd20,p27;"
  "mul.rn.f64 rd194,rd192,rd15;neg.f64 rd195,rd194;fma.rn.f64 rd196,rd15,rd192,rd195;fma.rn.f64 rd197,rd16,rd192,rd196;mul.rn.f64 rd198,rd193,rd17;"
  "neg.f64 rd199,rd198;fma.rn.f64 rd200,rd17,rd193,rd199;fma.rn.f64 rd201,rd18,rd193,rd200;sub.rn.f64 rd202,rd194,rd198;sub.rn.f64 rd203,rd197,rd201;"
  "add.rn.f64 rd25,rd202,rd203;setp.gt.f64 p45,rd25,0d0000000000000000;selp.f64 rd204,rd194,rd198,p45;selp.f64 rd205,rd197,rd201,p45;abs.f64 rd26,rd204;"
  "setp.gt.f64 p46,rd26,0d408759B3876C6BFD;copysign.f64 rd206,rd204,rd152;selp.f64 rd207,rd206,rd204,p46;selp.f64 rd208,0d8000000000000000,rd205,p46;"
  "fma.rn.f64 rd209,rd207,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd210,rd209,0dC338000000007FE0;fma.rn.f64 rd211,rd210,0dBFA62E42FEFA39EF,rd207;"
  "fma.rn.f64 rd212,rd210,0dBC3ABC9E3B39803F,rd208;and.b64 rd213,rd209,15;shl.b64 rd214,rd213,3;add.s64 rd215,rd162,rd214;ld.global.nc.b64 rd216,[rd215+128];"
  "add.rn.f64 rd217,rd212,rd216;ld.global.nc.b64 rd218,[rd215];add.rn.f64 rd219,rd211,rd217;fma.rn.f64 rd220,rd219,0d3F2A01B971521E1C,0d3F56C18295ECFD91;"
  "fma.rn.f64 rd221,rd220,rd219,0d3F811111110854BE;fma.rn.f64 rd222,rd221,rd219,0d3FA55555554A01C4;fma.rn.f64 rd223,rd222,rd219,0d3FC5555555555559;"
  "fma.rn.f64 rd224,rd223,rd219,0d3FE0000000000003;abs.f64 rd225,rd207;fma.rn.f64 rd226,rd225,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p47,rd225,rd226;"
  "selp.f64 rd227,rd225,rd226,p47;mul.rn.f64 rd228,rd219,rd219;fma.rn.f64 rd229,rd228,rd224,rd217;add.rn.f64 rd230,rd227,rd229;add.rn.f64 rd231,rd211,rd230;"
  "mul.rn.f64 rd232,rd218,rd231;add.rp.f64 rd233,rd218,rd232;shl.b64 rd234,rd209,47;and.b64 rd235,rd234,9218868437227405312;add.s64 rd236,rd234,2251799813685248;"
  "and.b64 rd237,rd236,9218868437227405312;mul.rn.f64 rd238,rd233,rd235;mul.rp.f64 rd357,rd238,rd237;selp.f64 rd27,rd29,rd30,p45;selp.f64 rd28,rd192,rd193,p45;"
  "and.b64 rd239,rd27,-67108864;setp.neu.f64 p48,rd27,rd239;setp.neu.f64 p49,rd28,0d3FF0000000000000;and.pred p50,p49,p48;@p50 bra B17;"
  "setp.eq.f64 p51,rd28,0d3FF0000000000000;abs.f64 rd240,rd25;setp.gt.f64 p52,rd240,0d3CA0000000000000;or.pred p53,p106,p52;and.b64 rd241,rd28,-67108864;"
  "setp.eq.f64 p54,rd28,rd241;and.pred p55,p53,p54;setp.gt.f64 p56,rd26,0d3CA0000000000000;setp.lt.f64 p57,rd26,0d408759B3876C6BFD;and.pred p58,p56,p57;"
  "and.pred p4,p58,p55;not.pred p59,p4;mov.b64 rd356,0d7FF8000000000000;or.pred p60,p59,p51;@p60 bra B16;bra.uni B15;B16:selp.f64 rd242,rd27,rd356,p51;"
  "setp.num.f64 p61,rd242,rd242;selp.f64 rd243,rd242,rd357,p61;selp.f64 rd357,rd243,rd357,p4;B17:setp.num.f64 p62,rd31,rd31;and.pred p63,p19,p62;"
  "setp.eq.f64 p64,rd30,0d0000000000000000;setp.gt.f64 p65,rd32,0d0000000000000000;and.pred p66,p64,p65;or.pred p67,p63,p66;"
  "selp.f64 rd244,0d0000000000000000,rd355,p64;selp.f64 rd245,0d0000000000000000,rd357,p64;selp.f64 rd359,rd244,0d7FF8000000000000,p67;"
  "selp.f64 rd358,rd245,0d7FF8000000000000,p67;bra.uni B18;B3:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd10;"
  "mov.b64 call5_1_0,rd9;"
  IV_call5
  "mov.b64 rd352,call5_0_0;}bra.uni B4;B7:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd14;mov.b64 call5_1_0,rd13;"
  IV_call5
  "mov.b64 rd353,call5_0_0;}bra.uni B8;B11:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd24;mov.b64 call5_1_0,rd23;"
  IV_call5
  "mov.b64 rd354,call5_0_0;}bra.uni B12;B15:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd28;mov.b64 call5_1_0,rd27;"
  IV_call5
  "mov.b64 rd356,call5_0_0;}bra.uni B16;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi), "l"(detail::table3()), "l"(detail::table4()));
  return r;
}

/// `1 / sqrt(x)` of the positive part.
IV_DEVICE Interval<float> rsqrt(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<6>;.reg .b32 r<45>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;"
  "setp.ne.f32 p1,r2,0f7F800000;setp.lt.f32 p2,r2,0f19000000;selp.f32 r3,0f57800000,0f3F800000,p2;mul.rn.f32 r4,r3,r2;mul.rn.f32 r5,r3,r4;sqrt.rn.f32 r6,r5;"
  "rcp.rn.f32 r7,r6;neg.f32 r8,r6;fma.rn.f32 r9,r8,r7,0f3F800000;fma.rn.f32 r10,r8,r6,r5;mul.rn.f32 r11,r7,r10;mul.rn.f32 r12,r7,0f3F000000;mul.rn.f32 r13,r12,r11;"
  "abs.f32 r14,r9;abs.f32 r15,r13;add.rn.f32 r16,r14,r15;sub.rn.f32 r17,r9,r13;fma.rn.f32 r18,r16,0fB5200000,r17;mul.rn.f32 r19,r7,r18;add.rm.f32 r20,r7,r19;"
  "mul.rn.f32 r21,r3,r20;selp.f32 r22,r21,0f00000000,p1;setp.gt.f32 p3,r1,0f00000000;setp.lt.f32 p4,r1,0f19000000;selp.f32 r23,0f57800000,0f3F800000,p4;"
  "mul.rn.f32 r24,r23,r1;mul.rn.f32 r25,r23,r24;sqrt.rn.f32 r26,r25;rcp.rn.f32 r27,r26;neg.f32 r28,r26;fma.rn.f32 r29,r28,r27,0f3F800000;"
  "fma.rn.f32 r30,r28,r26,r25;mul.rn.f32 r31,r27,r30;mul.rn.f32 r32,r27,0f3F000000;mul.rn.f32 r33,r32,r31;abs.f32 r34,r29;abs.f32 r35,r33;add.rn.f32 r36,r34,r35;"
  "sub.rn.f32 r37,r29,r33;fma.rn.f32 r38,r36,0f35200000,r37;mul.rn.f32 r39,r27,r38;add.rp.f32 r40,r27,r39;mul.rn.f32 r41,r23,r40;selp.f32 r42,r41,0f7F800000,p3;"
  "setp.leu.f32 p5,r2,0f00000000;selp.f32 r43,0f7FC00000,r22,p5;selp.f32 r44,0f7FC00000,r42,p5;mov.b32 %1,r44;mov.b32 %0,r43;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> rsqrt(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<6>;.reg .b64 rd<45>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;"
  "setp.ne.f64 p1,rd2,0d7FF0000000000000;setp.lt.f64 p2,rd2,0d06C0000000000000;selp.f64 rd3,0d4690000000000000,0d3FF0000000000000,p2;mul.rn.f64 rd4,rd3,rd2;"
  "mul.rn.f64 rd5,rd3,rd4;sqrt.rn.f64 rd6,rd5;rcp.rn.f64 rd7,rd6;neg.f64 rd8,rd6;fma.rn.f64 rd9,rd8,rd7,0d3FF0000000000000;fma.rn.f64 rd10,rd8,rd6,rd5;"
  "mul.rn.f64 rd11,rd10,rd7;mul.rn.f64 rd12,rd7,0d3FE0000000000000;mul.rn.f64 rd13,rd11,rd12;abs.f64 rd14,rd9;abs.f64 rd15,rd13;add.rn.f64 rd16,rd14,rd15;"
  "sub.rn.f64 rd17,rd9,rd13;fma.rn.f64 rd18,rd16,0dBCD4000000000000,rd17;mul.rn.f64 rd19,rd7,rd18;add.rm.f64 rd20,rd7,rd19;mul.rn.f64 rd21,rd3,rd20;"
  "selp.f64 rd22,rd21,0d0000000000000000,p1;setp.gt.f64 p3,rd1,0d0000000000000000;setp.lt.f64 p4,rd1,0d06C0000000000000;"
  "selp.f64 rd23,0d4690000000000000,0d3FF0000000000000,p4;mul.rn.f64 rd24,rd23,rd1;mul.rn.f64 rd25,rd23,rd24;sqrt.rn.f64 rd26,rd25;rcp.rn.f64 rd27,rd26;"
  "neg.f64 rd28,rd26;fma.rn.f64 rd29,rd28,rd27,0d3FF0000000000000;fma.rn.f64 rd30,rd28,rd26,rd25;mul.rn.f64 rd31,rd30,rd27;mul.rn.f64 rd32,rd27,0d3FE0000000000000;"
  "mul.rn.f64 rd33,rd31,rd32;abs.f64 rd34,rd29;abs.f64 rd35,rd33;add.rn.f64 rd36,rd34,rd35;sub.rn.f64 rd37,rd29,rd33;fma.rn.f64 rd38,rd36,0d3CD4000000000000,rd37;"
  "mul.rn.f64 rd39,rd27,rd38;add.rp.f64 rd40,rd27,rd39;mul.rn.f64 rd41,rd23,rd40;selp.f64 rd42,rd41,0d7FF0000000000000,p3;setp.leu.f64 p5,rd2,0d0000000000000000;"
  "selp.f64 rd43,0d7FF8000000000000,rd22,p5;selp.f64 rd44,0d7FF8000000000000,rd42,p5;mov.b64 %1,rd44;mov.b64 %0,rd43;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The cube root, defined for negative numbers too.
IV_DEVICE Interval<float> cbrt(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b64 table15;cvta.to.global.u64 table15,%4;.reg .pred p<7>;.reg .b32 r<89>;"
  ".reg .b64 rd<6>;mov.b32 r1,a_1_0;and.b32 r3,r1,2147483647;setp.lt.f32 p1,r3,0f00800000;mul.rn.f32 r4,r3,0f4B800000;selp.f32 r5,r4,r3,p1;"
  "selp.f32 r6,0f4B400098,0f4B400080,p1;shr.u32 r7,r5,23;or.b32 r8,r7,1262485504;sub.rn.f32 r9,r8,r6;fma.rn.f32 r10,r9,0f3EAAAAAB,0f4B40007F;"
  "add.rn.f32 r11,r10,0fCB40007F;fma.rn.f32 r12,r11,0fC0400000,r9;add.rn.f32 r13,r12,0f4B400001;and.b32 r14,r5,8388607;or.b32 r15,r14,1065353216;and.b32 r16,r13,3;"
  "mul.wide.u32 rd1,r16,4;mov.b64 rd2,table15;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r17,[rd3];fma.rn.f32 r18,r15,0fBD745A6B,0f3EDFFBBE;"
  "fma.rn.f32 r19,r18,r15,0f3F1F766A;shl.b32 r20,r13,23;add.s32 r21,r20,r15;fma.rn.f32 r22,r19,r17,0f47C00000;add.rn.f32 r23,r22,0fC7C00000;neg.f32 r24,r23;"
  "mul.rn.f32 r25,r23,r24;fma.rn.f32 r26,r25,r23,r21;rcp.rn.f32 r27,r21;mul.rn.f32 r28,r27,r26;mov.b32 r2,a_2_0;and.b32 r29,r2,2147483647;"
  "setp.lt.f32 p2,r29,0f00800000;mul.rn.f32 r30,r29,0f4B800000;selp.f32 r31,r30,r29,p2;selp.f32 r32,0f4B400098,0f4B400080,p2;shr.u32 r33,r31,23;"
  "or.b32 r34,r33,1262485504;sub.rn.f32 r35,r34,r32;fma.rn.f32 r36,r35,0f3EAAAAAB,0f4B40007F;add.rn.f32 r37,r36,0fCB40007F;fma.rn.f32 r38,r37,0fC0400000,r35;"
  "add.rn.f32 r39,r38,0f4B400001;and.b32 r40,r31,8388607;or.b32 r41,r40,1065353216;and.b32 r42,r39,3;mul.wide.u32 rd4,r42,4;add.s64 rd5,rd2,rd4;"
  "ld.global.nc.b32 r43,[rd5];fma.rn.f32 r44,r41,0fBD745A6B,0f3EDFFBBE;fma.rn.f32 r45,r44,r41,0f3F1F766A;shl.b32 r46,r39,23;add.s32 r47,r46,r41;"
  "fma.rn.f32 r48,r45,r43,0f47C00000;add.rn.f32 r49,r48,0fC7C00000;neg.f32 r50,r49;mul.rn.f32 r51,r49,r50;fma.rn.f32 r52,r51,r49,r47;rcp.rn.f32 r53,r47;"
  "mul.rn.f32 r54,r53,r52;fma.rn.f32 r55,r54,0f3E137D5E,0f3E30FCD7;fma.rn.f32 r56,r55,r54,0f3E638E39;fma.rn.f32 r57,r56,r54,0f3EAAAAAB;"
  "fma.rn.f32 r58,r28,0f3E137D5E,0f3E30FCD7;fma.rn.f32 r59,r58,r28,0f3E638E39;fma.rn.f32 r60,r59,r28,0f3EAAAAAB;and.b32 r61,r2,-2147483648;xor.b32 r62,r61,r49;"
  "mul.rn.f32 r63,r54,r62;add.s32 r64,r3,-1;setp.lt.u32 p3,r64,8388607;add.s32 r65,r3,-8388608;setp.lt.u32 p4,r65,2130706432;and.b32 r66,r1,-2147483648;"
  "xor.b32 r67,r66,r23;mul.rn.f32 r68,r28,r67;mul.rn.f32 r69,r68,r60;abs.f32 r70,r69;mul.rn.f32 r71,r70,0f34E00000;sub.rn.f32 r72,r69,r71;add.rm.f32 r73,r67,r72;"
  "shl.b32 r74,r10,23;mul.rn.f32 r75,r73,r74;mul.rn.f32 r76,r63,r57;abs.f32 r77,r76;mul.rn.f32 r78,r77,0f34E00000;add.rn.f32 r79,r76,r78;add.rp.f32 r80,r62,r79;"
  "shl.b32 r81,r36,23;mul.rn.f32 r82,r80,r81;add.s32 r83,r29,-1;setp.lt.u32 p5,r83,8388607;add.s32 r84,r29,-8388608;setp.lt.u32 p6,r84,2130706432;"
  "selp.b32 r85,r75,r1,p4;selp.b32 r86,r75,r85,p3;selp.b32 r87,r82,r2,p6;selp.b32 r88,r82,r87,p5;mov.b32 %1,r88;mov.b32 %0,r86;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table15()));
  return r;
}
IV_DEVICE Interval<double> cbrt(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 table16;cvta.to.global.u64 table16,%4;.reg .pred p<7>;.reg .b64 rd<100>;"
  "mov.b64 rd1,a_1_0;and.b64 rd3,rd1,9223372036854775807;setp.lt.f64 p1,rd3,0d0010000000000000;mul.rn.f64 rd4,rd3,0d4340000000000000;selp.f64 rd5,rd4,rd3,p1;"
  "selp.f64 rd6,0d4338000000000435,0d4338000000000400,p1;shr.u64 rd7,rd5,52;or.b64 rd8,rd7,4843621399236968448;sub.rn.f64 rd9,rd8,rd6;"
  "fma.rn.f64 rd10,rd9,0d3FD5555555555555,0d43380000000003FF;add.rn.f64 rd11,rd10,0dC3380000000003FF;fma.rn.f64 rd12,rd11,0dC008000000000000,rd9;"
  "add.rn.f64 rd13,rd12,0d4338000000000001;and.b64 rd14,rd5,4503599627370495;or.b64 rd15,rd14,4607182418800017408;and.b64 rd16,rd13,3;shl.b64 rd17,rd16,3;"
  "mov.b64 rd18,table16;add.s64 rd19,rd18,rd17;ld.global.nc.b64 rd20,[rd19];fma.rn.f64 rd21,rd15,0d3F7592445FE84E7A,0dBFA97BD99C5991D4;"
  "fma.rn.f64 rd22,rd21,rd15,0d3FC9B95B5CC882B2;fma.rn.f64 rd23,rd22,rd15,0dBFDDDCD3B4E7BF0F;fma.rn.f64 rd24,rd23,rd15,0d3FEAC2D3137154AA;"
  "fma.rn.f64 rd25,rd24,rd15,0d3FDE53B7C42F0805;shl.b64 rd26,rd13,52;add.s64 rd27,rd26,rd15;fma.rn.f64 rd28,rd25,rd20,0d4238000000000000;"
  "add.rn.f64 rd29,rd28,0dC238000000000000;neg.f64 rd30,rd29;mul.rn.f64 rd31,rd29,rd30;fma.rn.f64 rd32,rd31,rd29,rd27;rcp.rn.f64 rd33,rd27;"
  "mul.rn.f64 rd34,rd33,rd32;mov.b64 rd2,a_2_0;and.b64 rd35,rd2,9223372036854775807;setp.lt.f64 p2,rd35,0d0010000000000000;mul.rn.f64 rd36,rd35,0d4340000000000000;"
  "selp.f64 rd37,rd36,rd35,p2;selp.f64 rd38,0d4338000000000435,0d4338000000000400,p2;shr.u64 rd39,rd37,52;or.b64 rd40,rd39,4843621399236968448;"
  "sub.rn.f64 rd41,rd40,rd38;fma.rn.f64 rd42,rd41,0d3FD5555555555555,0d43380000000003FF;add.rn.f64 rd43,rd42,0dC3380000000003FF;"
  "fma.rn.f64 rd44,rd43,0dC008000000000000,rd41;add.rn.f64 rd45,rd44,0d4338000000000001;and.b64 rd46,rd37,4503599627370495;or.b64 rd47,rd46,4607182418800017408;"
  "and.b64 rd48,rd45,3;shl.b64 rd49,rd48,3;add.s64 rd50,rd18,rd49;ld.global.nc.b64 rd51,[rd50];fma.rn.f64 rd52,rd47,0d3F7592445FE84E7A,0dBFA97BD99C5991D4;"
  "fma.rn.f64 rd53,rd52,rd47,0d3FC9B95B5CC882B2;fma.rn.f64 rd54,rd53,rd47,0dBFDDDCD3B4E7BF0F;fma.rn.f64 rd55,rd54,rd47,0d3FEAC2D3137154AA;"
  "fma.rn.f64 rd56,rd55,rd47,0d3FDE53B7C42F0805;shl.b64 rd57,rd45,52;add.s64 rd58,rd57,rd47;fma.rn.f64 rd59,rd56,rd51,0d4238000000000000;"
  "add.rn.f64 rd60,rd59,0dC238000000000000;neg.f64 rd61,rd60;mul.rn.f64 rd62,rd60,rd61;fma.rn.f64 rd63,rd62,rd60,rd58;rcp.rn.f64 rd64,rd58;"
  "mul.rn.f64 rd65,rd64,rd63;fma.rn.f64 rd66,rd65,0d3FC26FABB85CB534,0d3FC61F9ADD3C0CA4;fma.rn.f64 rd67,rd66,rd65,0d3FCC71C71C71C71C;"
  "fma.rn.f64 rd68,rd67,rd65,0d3FD5555555555555;fma.rn.f64 rd69,rd34,0d3FC26FABB85CB534,0d3FC61F9ADD3C0CA4;fma.rn.f64 rd70,rd69,rd34,0d3FCC71C71C71C71C;"
  "fma.rn.f64 rd71,rd70,rd34,0d3FD5555555555555;and.b64 rd72,rd2,-9223372036854775808;xor.b64 rd73,rd72,rd60;mul.rn.f64 rd74,rd65,rd73;add.s64 rd75,rd3,-1;"
  "setp.lt.u64 p3,rd75,4503599627370495;add.s64 rd76,rd3,-4503599627370496;setp.lt.u64 p4,rd76,9214364837600034816;and.b64 rd77,rd1,-9223372036854775808;"
  "xor.b64 rd78,rd77,rd29;mul.rn.f64 rd79,rd34,rd78;mul.rn.f64 rd80,rd79,rd71;abs.f64 rd81,rd80;mul.rn.f64 rd82,rd81,0d3CCC000000000000;sub.rn.f64 rd83,rd80,rd82;"
  "add.rm.f64 rd84,rd78,rd83;shl.b64 rd85,rd10,52;mul.rn.f64 rd86,rd84,rd85;mul.rn.f64 rd87,rd74,rd68;abs.f64 rd88,rd87;mul.rn.f64 rd89,rd88,0d3CCC000000000000;"
  "add.rn.f64 rd90,rd87,rd89;add.rp.f64 rd91,rd73,rd90;shl.b64 rd92,rd42,52;mul.rn.f64 rd93,rd91,rd92;add.s64 rd94,rd35,-1;setp.lt.u64 p5,rd94,4503599627370495;"
  "add.s64 rd95,rd35,-4503599627370496;setp.lt.u64 p6,rd95,9214364837600034816;selp.b64 rd96,rd86,rd1,p4;selp.b64 rd97,rd86,rd96,p3;selp.b64 rd98,rd93,rd2,p6;"
  "selp.b64 rd99,rd93,rd98,p5;mov.b64 %1,rd99;mov.b64 %0,rd97;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table16()));
  return r;
}

/// The `n`th root, defined for negative numbers if `n` is odd, and nowhere if `n` is zero.
IV_DEVICE Interval<float> rootn(Interval<float> x, Exponent n) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_7_0;mov.b32 a_7_0,%4;.reg .b64 table0;cvta.to.global.u64 table0,%5;"
  ".reg .b64 table1;cvta.to.global.u64 table1,%6;.reg .pred p<83>;.reg .b32 r<417>;.reg .b64 rd<27>;mov.b32 r28,a_7_0;mov.b32 r29,a_1_0;mov.b32 r30,a_2_0;"
  "add.s32 r31,r28,1;setp.gt.u32 p5,r31,3;@p5 bra B2;mov.b32 r415,0f7FC00000;mov.b32 r416,r415;B_brx_0: .branchtargets B14,B19,B13,B18;brx.idx r31,B_brx_0;B14:"
  "neg.f32 r38,r30;neg.f32 r39,r29;setp.le.f32 p8,r30,0f00000000;selp.f32 r26,r38,r29,p8;selp.f32 r40,r39,r30,p8;selp.f32 r27,0fBF800000,0f3F800000,p8;"
  "abs.f32 r41,r26;setp.ge.f32 p9,r27,0f00000000;selp.f32 r35,r40,r41,p9;setp.gt.f32 p10,r27,0f00000000;selp.f32 r37,r41,r40,p10;rcp.approx.ftz.f32 r34,r35;"
  "neg.f32 r42,r35;fma.rn.f32 r43,r42,r34,0f3F800000;mul.rn.f32 r44,r27,r34;fma.rn.f32 r45,r42,r44,r27;fma.rn.f32 r46,r45,r34,r44;fma.rn.f32 r47,r42,r46,r27;"
  "fma.rm.f32 r415,r47,r34,r46;setp.num.f32 p11,r415,r415;abs.f32 r48,r43;setp.lt.f32 p12,r48,0f36800000;and.pred p13,p12,p11;rcp.approx.ftz.f32 r36,r37;"
  "neg.f32 r49,r37;fma.rn.f32 r50,r49,r36,0f3F800000;mul.rn.f32 r51,r27,r36;fma.rn.f32 r52,r49,r51,r27;fma.rn.f32 r53,r52,r36,r51;fma.rn.f32 r54,r49,r53,r27;"
  "fma.rp.f32 r416,r54,r36,r53;setp.num.f32 p14,r416,r416;abs.f32 r55,r50;setp.lt.f32 p15,r55,0f36800000;and.pred p16,p15,p14;and.pred p17,p13,p16;@p17 bra B16;"
  "bra.uni B15;B16:setp.gtu.f32 p18,r26,0f00000000;@p18 bra B19;setp.lt.f32 p19,r29,0f00000000;setp.gt.f32 p20,r30,0f00000000;and.pred p21,p19,p20;"
  "selp.f32 r56,0fFF800000,r415,p21;selp.f32 r57,0f7F800000,r416,p21;setp.eq.f32 p22,r29,0f00000000;setp.eq.f32 p23,r30,0f00000000;and.pred p24,p22,p23;"
  "selp.f32 r415,0f7FC00000,r56,p24;selp.f32 r416,0f7FC00000,r57,p24;bra.uni B19;B13:mov.b32 r415,r29;mov.b32 r416,r30;bra.uni B19;B18:"
  "setp.gt.f32 p6,r30,0f00000000;selp.f32 r32,0f00000000,r30,p6;setp.gt.f32 p7,r32,r29;selp.f32 r33,r32,r29,p7;sqrt.rm.f32 r415,r33;sqrt.rp.f32 r416,r30;"
  "bra.uni B19;B2:setp.lt.f32 p25,r29,0f00000000;selp.f32 r58,0f00000000,r29,p25;setp.lt.f32 p26,r30,0f00000000;selp.f32 r59,0f7FC00000,r58,p26;and.b32 r60,r28,1;"
  "setp.ne.b32 p27,r60,0;selp.f32 r61,0f7FC00000,r30,p26;selp.f32 r1,r30,r61,p27;selp.f32 r2,r29,r59,p27;setp.gt.s32 p28,r28,0;@p28 bra B8;bra.uni B3;B8:"
  "abs.f32 r15,r2;setp.lt.f32 p59,r15,0f00800000;mul.rn.f32 r240,r15,0f4B800000;selp.f32 r241,r240,r15,p59;add.s32 r242,r241,131072;and.b32 r243,r242,2139095040;"
  "sub.s32 r244,r241,r243;add.s32 r245,r244,1073741824;bfe.u32 r246,r242,18,5;mul.wide.u32 rd14,r246,4;mov.b64 rd15,table0;add.s64 rd16,rd15,rd14;"
  "ld.global.nc.b32 r247,[rd16];ld.global.nc.b32 r248,[rd16+128];ld.global.nc.b32 r249,[rd16+256];fma.rn.f32 r250,r245,r247,0fBF800000;"
  "fma.rn.f32 r251,r250,0fBE2ACB05,0f3E4CEA33;fma.rn.f32 r252,r251,r250,0fBE7FFFFE;fma.rn.f32 r253,r252,r250,0f3EAAAAAA;cvt.rn.f64.u32 rd17,r28;"
  "cvt.rn.f32.u32 r16,r28;cvt.f64.f32 rd18,r16;sub.rn.f64 rd19,rd17,rd18;cvt.rn.f32.f64 r17,rd19;selp.f32 r254,0f4B400097,0f4B40007F,p59;shr.u32 r255,r242,23;"
  "or.b32 r256,r255,1262485504;sub.rn.f32 r257,r256,r254;fma.rn.f32 r258,r257,0f3F317200,r248;fma.rn.f32 r259,r257,0f35BFBE8E,r249;add.rn.f32 r260,r250,r258;"
  "sub.rn.f32 r261,r258,r260;add.rn.f32 r262,r250,r261;mul.rn.f32 r263,r250,r250;neg.f32 r264,r263;fma.rn.f32 r265,r250,r250,r264;"
  "fma.rn.f32 r266,r250,r253,0fBF000000;mov.b32 r267,0fBF000000;sub.rn.f32 r268,r267,r266;fma.rn.f32 r269,r250,r253,r268;fma.rn.f32 r270,r263,r266,r260;"
  "sub.rn.f32 r271,r260,r270;fma.rn.f32 r272,r263,r266,r271;add.rn.f32 r273,r262,r272;fma.rn.f32 r274,r265,r266,r273;fma.rn.f32 r275,r263,r269,r274;"
  "add.rn.f32 r276,r259,r275;add.rn.f32 r277,r270,r276;sub.rn.f32 r278,r270,r277;add.rn.f32 r279,r276,r278;add.rn.f32 r280,r16,r17;rcp.rn.f32 r18,r280;"
  "mul.rn.f32 r281,r18,r277;neg.f32 r282,r281;fma.rn.f32 r283,r282,r16,r277;add.rn.f32 r284,r283,r279;fma.rn.f32 r285,r282,r17,r284;mul.rn.f32 r286,r18,r285;"
  "abs.f32 r287,r281;setp.gt.f32 p60,r287,0f42D41A61;mov.b32 r288,0f42D41A61;copysign.f32 r289,r281,r288;selp.f32 r290,r289,r281,p60;"
  "selp.f32 r291,0f80000000,r286,p60;fma.rn.f32 r292,r290,0f41B8AA3B,0f4B400FE0;add.rn.f32 r293,r292,0fCB400FE0;fma.rn.f32 r294,r293,0fBD317218,r290;"
  "fma.rn.f32 r295,r293,0f2F02E308,r291;and.b32 r296,r292,15;mul.wide.u32 rd20,r296,4;mov.b64 rd21,table1;add.s64 rd22,rd21,rd20;ld.global.nc.b32 r297,[rd22+64];"
  "add.rn.f32 r298,r295,r297;ld.global.nc.b32 r299,[rd22];add.rn.f32 r300,r294,r298;fma.rn.f32 r301,r300,0f3D2AAB3F,0f3E2AAB85;"
  "fma.rn.f32 r302,r301,r300,0f3F000000;abs.f32 r303,r290;fma.rn.f32 r304,r303,0f2F0A3D71,0f312C0831;min.f32 r305,r304,r303;mul.rn.f32 r306,r300,r300;"
  "fma.rn.f32 r307,r306,r302,r298;and.b32 r19,r2,-2147483648;xor.b32 r308,r19,r305;xor.b32 r309,r299,r19;sub.rn.f32 r310,r307,r308;add.rn.f32 r311,r294,r310;"
  "mul.rn.f32 r312,r311,r309;add.rm.f32 r313,r309,r312;shl.b32 r314,r292,18;and.b32 r315,r314,2139095040;add.s32 r316,r314,4194304;and.b32 r317,r316,2139095040;"
  "mul.rn.f32 r318,r313,r315;mul.rm.f32 r20,r318,r317;and.b32 r319,r2,2147483647;add.s32 r320,r319,-8388608;setp.lt.u32 p61,r320,2130706432;add.s32 r321,r319,-1;"
  "setp.lt.u32 p62,r321,8388607;or.pred p3,p62,p61;and.b32 r322,r20,2147483647;add.s32 r323,r322,2;and.b32 r21,r323,-4096;add.s32 r324,r322,-2;"
  "setp.le.f32 p63,r324,r21;setp.gt.f32 p64,r287,0f33800000;setp.lt.f32 p65,r287,0f42D41A61;and.pred p66,p64,p65;and.pred p67,p66,p63;and.pred p68,p3,p67;"
  "mov.b32 r414,0f7FC00000;not.pred p69,p68;mov.b32 r413,r414;@p69 bra B10;bra.uni B9;B10:abs.f32 r22,r1;setp.lt.f32 p70,r22,0f00800000;"
  "mul.rn.f32 r325,r22,0f4B800000;selp.f32 r326,r325,r22,p70;add.s32 r327,r326,131072;and.b32 r328,r327,2139095040;sub.s32 r329,r326,r328;"
  "add.s32 r330,r329,1073741824;bfe.u32 r331,r327,18,5;mul.wide.u32 rd23,r331,4;add.s64 rd24,rd15,rd23;ld.global.nc.b32 r332,[rd24];"
  "ld.global.nc.b32 r333,[rd24+128];ld.global.nc.b32 r334,[rd24+256];fma.rn.f32 r335,r330,r332,0fBF800000;fma.rn.f32 r336,r335,0fBE2ACB05,0f3E4CEA33;"
  "fma.rn.f32 r337,r336,r335,0fBE7FFFFE;fma.rn.f32 r338,r337,r335,0f3EAAAAAA;selp.f32 r339,0f4B400097,0f4B40007F,p70;shr.u32 r340,r327,23;"
  "or.b32 r341,r340,1262485504;sub.rn.f32 r342,r341,r339;fma.rn.f32 r343,r342,0f3F317200,r333;fma.rn.f32 r344,r342,0f35BFBE8E,r334;add.rn.f32 r345,r335,r343;"
  "sub.rn.f32 r346,r343,r345;add.rn.f32 r347,r335,r346;mul.rn.f32 r348,r335,r335;neg.f32 r349,r348;fma.rn.f32 r350,r335,r335,r349;"
  "fma.rn.f32 r351,r335,r338,0fBF000000;sub.rn.f32 r352,r267,r351;fma.rn.f32 r353,r335,r338,r352;fma.rn.f32 r354,r348,r351,r345;sub.rn.f32 r355,r345,r354;"
  "fma.rn.f32 r356,r348,r351,r355;add.rn.f32 r357,r347,r356;fma.rn.f32 r358,r350,r351,r357;fma.rn.f32 r359,r348,r353,r358;add.rn.f32 r360,r344,r359;"
  "add.rn.f32 r361,r354,r360;sub.rn.f32 r362,r354,r361;add.rn.f32 r363,r360,r362;mul.rn.f32 r364,r18,r361;neg.f32 r365,r364;fma.rn.f32 r366,r365,r16,r361;"
  "add.rn.f32 r367,r366,r363;fma.rn.f32 r368,r365,r17,r367;mul.rn.f32 r369,r18,r368;abs.f32 r370,r364;setp.gt.f32 p71,r370,0f42D41A61;copysign.f32 r371,r364,r288;"
  "selp.f32 r372,r371,r364,p71;selp.f32 r373,0f80000000,r369,p71;fma.rn.f32 r374,r372,0f41B8AA3B,0f4B400FE0;add.rn.f32 r375,r374,0fCB400FE0;"
  "fma.rn.f32 r376,r375,0fBD317218,r372;fma.rn.f32 r377,r375,0f2F02E308,r373;and.b32 r378,r374,15;mul.wide.u32 rd25,r378,4;add.s64 rd26,rd21,rd25;"
  "ld.global.nc.b32 r379,[rd26+64];add.rn.f32 r380,r377,r379;ld.global.nc.b32 r381,[rd26];add.rn.f32 r382,r376,r380;fma.rn.f32 r383,r382,0f3D2AAB3F,0f3E2AAB85;"
  "fma.rn.f32 r384,r383,r382,0f3F000000;setp.eq.f32 p72,r413,r15;xor.b32 r385,r21,r19;selp.f32 r386,r385,r20,p72;selp.f32 r415,r386,r2,p3;abs.f32 r387,r372;"
  "fma.rn.f32 r388,r387,0f2F0A3D71,0f312C0831;min.f32 r389,r388,r387;mul.rn.f32 r390,r382,r382;fma.rn.f32 r391,r390,r384,r380;and.b32 r23,r1,-2147483648;"
  "xor.b32 r392,r23,r389;xor.b32 r393,r381,r23;add.rn.f32 r394,r391,r392;add.rn.f32 r395,r376,r394;mul.rn.f32 r396,r395,r393;add.rp.f32 r397,r393,r396;"
  "shl.b32 r398,r374,18;and.b32 r399,r398,2139095040;add.s32 r400,r398,4194304;and.b32 r401,r400,2139095040;mul.rn.f32 r402,r397,r399;mul.rp.f32 r24,r402,r401;"
  "and.b32 r403,r1,2147483647;add.s32 r404,r403,-8388608;setp.lt.u32 p73,r404,2130706432;add.s32 r405,r403,-1;setp.lt.u32 p74,r405,8388607;or.pred p4,p74,p73;"
  "and.b32 r406,r24,2147483647;add.s32 r407,r406,2;and.b32 r25,r407,-4096;add.s32 r408,r406,-2;setp.le.f32 p75,r408,r25;setp.gt.f32 p76,r370,0f33800000;"
  "setp.lt.f32 p77,r370,0f42D41A61;and.pred p78,p76,p77;and.pred p79,p78,p75;and.pred p80,p4,p79;not.pred p81,p80;@p81 bra B12;bra.uni B11;B12:"
  "setp.eq.f32 p82,r414,r22;xor.b32 r409,r25,r23;selp.f32 r410,r409,r24,p82;selp.f32 r416,r410,r1,p4;bra.uni B19;B3:abs.f32 r3,r1;setp.lt.f32 p29,r3,0f00800000;"
  "mul.rn.f32 r62,r3,0f4B800000;selp.f32 r63,r62,r3,p29;add.s32 r64,r63,131072;and.b32 r65,r64,2139095040;sub.s32 r66,r63,r65;add.s32 r67,r66,1073741824;"
  "bfe.u32 r68,r64,18,5;mul.wide.u32 rd1,r68,4;mov.b64 rd2,table0;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r69,[rd3];ld.global.nc.b32 r70,[rd3+128];"
  "ld.global.nc.b32 r71,[rd3+256];fma.rn.f32 r72,r67,r69,0fBF800000;fma.rn.f32 r73,r72,0fBE2ACB05,0f3E4CEA33;fma.rn.f32 r74,r73,r72,0fBE7FFFFE;"
  "fma.rn.f32 r75,r74,r72,0f3EAAAAAA;cvt.rn.f64.s32 rd4,r28;cvt.rn.f32.s32 r4,r28;cvt.f64.f32 rd5,r4;sub.rn.f64 rd6,rd4,rd5;cvt.rn.f32.f64 r5,rd6;"
  "selp.f32 r76,0f4B400097,0f4B40007F,p29;shr.u32 r77,r64,23;or.b32 r78,r77,1262485504;sub.rn.f32 r79,r78,r76;fma.rn.f32 r80,r79,0f3F317200,r70;"
  "fma.rn.f32 r81,r79,0f35BFBE8E,r71;add.rn.f32 r82,r72,r80;sub.rn.f32 r83,r80,r82;add.rn.f32 r84,r72,r83;mul.rn.f32 r85,r72,r72;neg.f32 r86,r85;"
  "fma.rn.f32 r87,r72,r72,r86;fma.rn.f32 r88,r72,r75,0fBF000000;mov.b32 r89,0fBF000000;sub.rn.f32 r90,r89,r88;fma.rn.f32 r91,r72,r75,r90;"
  "fma.rn.f32 r92,r85,r88,r82;sub.rn.f32 r93,r82,r92;fma.rn.f32 r94,r85,r88,r93;add.rn.f32 r95,r84,r94;fma.rn.f32 r96,r87,r88,r95;fma.rn.f32 r97,r85,r91,r96;"
  "add.rn.f32 r98,r81,r97;add.rn.f32 r99,r92,r98;sub.rn.f32 r100,r92,r99;add.rn.f32 r101,r98,r100;add.rn.f32 r102,r4,r5;rcp.rn.f32 r6,r102;mul.rn.f32 r103,r6,r99;"
  "neg.f32 r104,r103;fma.rn.f32 r105,r104,r4,r99;add.rn.f32 r106,r105,r101;fma.rn.f32 r107,r104,r5,r106;mul.rn.f32 r108,r6,r107;abs.f32 r109,r103;"
  "setp.gt.f32 p30,r109,0f42D41A61;mov.b32 r110,0f42D41A61;copysign.f32 r111,r103,r110;selp.f32 r112,r111,r103,p30;selp.f32 r113,0f80000000,r108,p30;"
  "fma.rn.f32 r114,r112,0f41B8AA3B,0f4B400FE0;add.rn.f32 r115,r114,0fCB400FE0;fma.rn.f32 r116,r115,0fBD317218,r112;fma.rn.f32 r117,r115,0f2F02E308,r113;"
  "and.b32 r118,r114,15;mul.wide.u32 rd7,r118,4;mov.b64 rd8,table1;add.s64 rd9,rd8,rd7;ld.global.nc.b32 r119,[rd9+64];add.rn.f32 r120,r117,r119;"
  "ld.global.nc.b32 r121,[rd9];add.rn.f32 r122,r116,r120;fma.rn.f32 r123,r122,0f3D2AAB3F,0f3E2AAB85;fma.rn.f32 r124,r123,r122,0f3F000000;abs.f32 r125,r112;"
  "fma.rn.f32 r126,r125,0f2F0A3D71,0f312C0831;min.f32 r127,r126,r125;mul.rn.f32 r128,r122,r122;fma.rn.f32 r129,r128,r124,r120;and.b32 r7,r1,-2147483648;"
  "xor.b32 r130,r7,r127;xor.b32 r131,r121,r7;sub.rn.f32 r132,r129,r130;add.rn.f32 r133,r116,r132;mul.rn.f32 r134,r133,r131;add.rm.f32 r135,r131,r134;"
  "shl.b32 r136,r114,18;and.b32 r137,r136,2139095040;add.s32 r138,r136,4194304;and.b32 r139,r138,2139095040;mul.rn.f32 r140,r135,r137;mul.rm.f32 r8,r140,r139;"
  "and.b32 r141,r1,2147483647;add.s32 r142,r141,-8388608;setp.lt.u32 p31,r142,2130706432;add.s32 r143,r141,-1;setp.lt.u32 p32,r143,8388607;or.pred p1,p32,p31;"
  "and.b32 r144,r8,2147483647;add.s32 r145,r144,2;and.b32 r9,r145,-4096;add.s32 r146,r144,-2;setp.le.f32 p33,r146,r9;setp.gt.f32 p34,r109,0f33800000;"
  "setp.lt.f32 p35,r109,0f42D41A61;and.pred p36,p34,p35;and.pred p37,p36,p33;and.pred p38,p1,p37;mov.b32 r412,0f7FC00000;not.pred p39,p38;mov.b32 r411,r412;"
  "@p39 bra B5;bra.uni B4;B5:abs.f32 r10,r2;setp.lt.f32 p40,r10,0f00800000;mul.rn.f32 r147,r10,0f4B800000;selp.f32 r148,r147,r10,p40;add.s32 r149,r148,131072;"
  "and.b32 r150,r149,2139095040;sub.s32 r151,r148,r150;add.s32 r152,r151,1073741824;bfe.u32 r153,r149,18,5;mul.wide.u32 rd10,r153,4;add.s64 rd11,rd2,rd10;"
  "ld.global.nc.b32 r154,[rd11];ld.global.nc.b32 r155,[rd11+128];ld.global.nc.b32 r156,[rd11+256];fma.rn.f32 r157,r152,r154,0fBF800000;"
  "fma.rn.f32 r158,r157,0fBE2ACB05,0f3E4CEA33;fma.rn.f32 r159,r158,r157,0fBE7FFFFE;fma.rn.f32 r160,r159,r157,0f3EAAAAAA;selp.f32 r161,0f4B400097,0f4B40007F,p40;"
  "shr.u32 r162,r149,23;or.b32 r163,r162,1262485504;sub.rn.f32 r164,r163,r161;fma.rn.f32 r165,r164,0f3F317200,r155;fma.rn.f32 r166,r164,0f35BFBE8E,r156;"
  "add.rn.f32 r167,r157,r165;sub.rn.f32 r168,r165,r167;add.rn.f32 r169,r157,r168;mul.rn.f32 r170,r157,r157;neg.f32 r171,r170;fma.rn.f32 r172,r157,r157,r171;"
  "fma.rn.f32 r173,r157,r160,0fBF000000;sub.rn.f32 r174,r89,r173;fma.rn.f32 r175,r157,r160,r174;fma.rn.f32 r176,r170,r173,r167;sub.rn.f32 r177,r167,r176;"
  "fma.rn.f32 r178,r170,r173,r177;add.rn.f32 r179,r169,r178;fma.rn.f32 r180,r172,r173,r179;fma.rn.f32 r181,r170,r175,r180;add.rn.f32 r182,r166,r181;"
  "add.rn.f32 r183,r176,r182;sub.rn.f32 r184,r176,r183;add.rn.f32 r185,r182,r184;mul.rn.f32 r186,r6,r183;neg.f32 r187,r186;fma.rn.f32 r188,r187,r4,r183;"
  "add.rn.f32 r189,r188,r185;fma.rn.f32 r190,r187,r5,r189;mul.rn.f32 r191,r6,r190;abs.f32 r192,r186;setp.gt.f32 p41,r192,0f42D41A61;copysign.f32 r193,r186,r110;"
  "selp.f32 r194,r193,r186,p41;selp.f32 r195,0f80000000,r191,p41;fma.rn.f32 r196,r194,0f41B8AA3B,0f4B400FE0;add.rn.f32 r197,r196,0fCB400FE0;"
  "fma.rn.f32 r198,r197,0fBD317218,r194;fma.rn.f32 r199,r197,0f2F02E308,r195;and.b32 r200,r196,15;mul.wide.u32 rd12,r200,4;add.s64 rd13,rd8,rd12;"
  "ld.global.nc.b32 r201,[rd13+64];add.rn.f32 r202,r199,r201;ld.global.nc.b32 r203,[rd13];add.rn.f32 r204,r198,r202;fma.rn.f32 r205,r204,0f3D2AAB3F,0f3E2AAB85;"
  "fma.rn.f32 r206,r205,r204,0f3F000000;setp.eq.f32 p42,r411,r3;setp.eq.f32 p43,r1,0f00000000;rcp.rn.f32 r207,r1;selp.f32 r208,0fFF800000,r207,p43;"
  "xor.b32 r209,r9,r7;selp.f32 r210,r209,r8,p42;selp.f32 r11,r210,r208,p1;abs.f32 r211,r194;fma.rn.f32 r212,r211,0f2F0A3D71,0f312C0831;min.f32 r213,r212,r211;"
  "mul.rn.f32 r214,r204,r204;fma.rn.f32 r215,r214,r206,r202;and.b32 r12,r2,-2147483648;xor.b32 r216,r12,r213;xor.b32 r217,r203,r12;add.rn.f32 r218,r215,r216;"
  "add.rn.f32 r219,r198,r218;mul.rn.f32 r220,r219,r217;add.rp.f32 r221,r217,r220;shl.b32 r222,r196,18;and.b32 r223,r222,2139095040;add.s32 r224,r222,4194304;"
  "and.b32 r225,r224,2139095040;mul.rn.f32 r226,r221,r223;mul.rp.f32 r13,r226,r225;and.b32 r227,r2,2147483647;add.s32 r228,r227,-8388608;"
  "setp.lt.u32 p44,r228,2130706432;add.s32 r229,r227,-1;setp.lt.u32 p45,r229,8388607;or.pred p2,p45,p44;and.b32 r230,r13,2147483647;add.s32 r231,r230,2;"
  "and.b32 r14,r231,-4096;add.s32 r232,r230,-2;setp.le.f32 p46,r232,r14;setp.gt.f32 p47,r192,0f33800000;setp.lt.f32 p48,r192,0f42D41A61;and.pred p49,p47,p48;"
  "and.pred p50,p49,p46;and.pred p51,p2,p50;not.pred p52,p51;@p52 bra B7;bra.uni B6;B7:setp.eq.f32 p53,r412,r10;setp.eq.f32 p54,r2,0f00000000;rcp.rn.f32 r233,r2;"
  "selp.f32 r234,0f7F800000,r233,p54;xor.b32 r235,r14,r12;selp.f32 r236,r235,r13,p53;selp.f32 r237,r236,r234,p2;setp.lt.f32 p55,r2,0f00000000;"
  "setp.gt.f32 p56,r1,0f00000000;and.pred p57,p55,p56;selp.f32 r238,0fFF800000,r11,p57;selp.f32 r239,0f7F800000,r237,p57;and.pred p58,p54,p43;"
  "selp.f32 r415,0f7FC00000,r238,p58;selp.f32 r416,0f7FC00000,r239,p58;B19:mov.b32 %0,r415;mov.b32 %1,r416;bra Bend;B15:div.rm.f32 r415,r27,r35;"
  "div.rp.f32 r416,r27,r37;bra.uni B16;B9:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r16;mov.b32 call2_1_0,r21;"
  IV_call2
  "mov.b32 r413,call2_0_0;}bra.uni B10;B11:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r16;mov.b32 call2_1_0,r25;"
  IV_call2
  "mov.b32 r414,call2_0_0;}bra.uni B12;B4:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r4;mov.b32 call2_1_0,r9;"
  IV_call2
  "mov.b32 r411,call2_0_0;}bra.uni B5;B6:{.reg .b32 call2_1_0;.reg .b32 call2_2_0;.reg .b32 call2_0_0;mov.b32 call2_2_0,r4;mov.b32 call2_1_0,r14;"
  IV_call2
  "mov.b32 r412,call2_0_0;}bra.uni B7;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "r"(n.value), "l"(detail::table0()), "l"(detail::table1()));
  return r;
}
IV_DEVICE Interval<double> rootn(Interval<double> x, Exponent n) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b32 a_7_0;mov.b32 a_7_0,%4;.reg .b64 table3;cvta.to.global.u64 table3,%5;"
  ".reg .b64 table4;cvta.to.global.u64 table4,%6;.reg .pred p<95>;.reg .b32 r<4>;.reg .b64 rd<482>;mov.b32 r1,a_7_0;mov.b64 rd28,a_1_0;mov.b64 rd29,a_2_0;"
  "add.s32 r2,r1,1;setp.gt.u32 p5,r2,3;@p5 bra B2;mov.b64 rd480,0d7FF8000000000000;mov.b64 rd481,rd480;B_brx_0: .branchtargets B14,B19,B13,B18;brx.idx r2,B_brx_0;"
  "B14:neg.f64 rd50,rd29;neg.f64 rd51,rd28;setp.le.f64 p16,rd29,0d0000000000000000;selp.f64 rd26,rd50,rd28,p16;selp.f64 rd52,rd51,rd29,p16;"
  "selp.f64 rd27,0dBFF0000000000000,0d3FF0000000000000,p16;abs.f64 rd53,rd26;setp.ge.f64 p17,rd27,0d0000000000000000;selp.f64 rd47,rd52,rd53,p17;"
  "setp.gt.f64 p18,rd27,0d0000000000000000;selp.f64 rd49,rd53,rd52,p18;rcp.approx.ftz.f64 rd46,rd47;neg.f64 rd54,rd47;fma.rn.f64 rd55,rd54,rd46,0d3FF0000000000000;"
  "fma.rn.f64 rd56,rd46,rd55,rd46;mul.rn.f64 rd57,rd27,rd56;fma.rn.f64 rd58,rd54,rd57,rd27;fma.rn.f64 rd59,rd58,rd56,rd57;fma.rn.f64 rd60,rd54,rd59,rd27;"
  "fma.rm.f64 rd480,rd60,rd56,rd59;setp.num.f64 p19,rd480,rd480;abs.f64 rd61,rd55;setp.lt.f64 p20,rd61,0d3ED0000000000000;and.pred p21,p20,p19;"
  "rcp.approx.ftz.f64 rd48,rd49;neg.f64 rd62,rd49;fma.rn.f64 rd63,rd62,rd48,0d3FF0000000000000;fma.rn.f64 rd64,rd48,rd63,rd48;mul.rn.f64 rd65,rd27,rd64;"
  "fma.rn.f64 rd66,rd62,rd65,rd27;fma.rn.f64 rd67,rd66,rd64,rd65;fma.rn.f64 rd68,rd62,rd67,rd27;fma.rp.f64 rd481,rd68,rd64,rd67;setp.num.f64 p22,rd481,rd481;"
  "abs.f64 rd69,rd63;setp.lt.f64 p23,rd69,0d3ED0000000000000;and.pred p24,p23,p22;and.pred p25,p21,p24;@p25 bra B16;bra.uni B15;B16:"
  "setp.gtu.f64 p26,rd26,0d0000000000000000;@p26 bra B19;setp.lt.f64 p27,rd28,0d0000000000000000;setp.gt.f64 p28,rd29,0d0000000000000000;and.pred p29,p27,p28;"
  "selp.f64 rd70,0dFFF0000000000000,rd480,p29;selp.f64 rd71,0d7FF0000000000000,rd481,p29;setp.eq.f64 p30,rd28,0d0000000000000000;"
  "setp.eq.f64 p31,rd29,0d0000000000000000;and.pred p32,p30,p31;selp.f64 rd480,0d7FF8000000000000,rd70,p32;selp.f64 rd481,0d7FF8000000000000,rd71,p32;bra.uni B19;"
  "B13:mov.b64 rd480,rd28;mov.b64 rd481,rd29;bra.uni B19;B18:setp.gt.f64 p6,rd29,0d0000000000000000;selp.f64 rd30,0d0000000000000000,rd29,p6;"
  "setp.gt.f64 p7,rd30,rd28;selp.f64 rd31,rd30,rd28,p7;add.rn.f64 rd32,rd31,0d0000000000000000;sqrt.rn.f64 rd33,rd32;neg.f64 rd34,rd33;"
  "fma.rn.f64 rd35,rd34,rd33,rd32;setp.lt.s64 p8,rd35,0;setp.num.f64 p9,rd35,rd35;and.pred p10,p9,p8;selp.b64 rd36,1,0,p10;setp.lt.s64 p11,rd33,0;"
  "selp.b64 rd37,-1,0,p10;selp.b64 rd38,rd36,rd37,p11;add.s64 rd480,rd38,rd33;add.rn.f64 rd39,rd29,0d0000000000000000;sqrt.rn.f64 rd40,rd39;neg.f64 rd41,rd39;"
  "fma.rn.f64 rd42,rd40,rd40,rd41;setp.lt.s64 p12,rd42,0;setp.num.f64 p13,rd42,rd42;and.pred p14,p13,p12;selp.b64 rd43,1,0,p14;setp.lt.s64 p15,rd40,0;"
  "selp.b64 rd44,-1,0,p14;selp.b64 rd45,rd44,rd43,p15;add.s64 rd481,rd45,rd40;bra.uni B19;B2:setp.lt.f64 p33,rd28,0d0000000000000000;"
  "selp.f64 rd72,0d0000000000000000,rd28,p33;setp.lt.f64 p34,rd29,0d0000000000000000;selp.f64 rd73,0d7FF8000000000000,rd72,p34;and.b32 r3,r1,1;"
  "setp.ne.b32 p35,r3,0;selp.f64 rd74,0d7FF8000000000000,rd29,p34;selp.f64 rd1,rd29,rd74,p35;selp.f64 rd2,rd28,rd73,p35;setp.gt.s32 p36,r1,0;@p36 bra B8;"
  "bra.uni B3;B8:abs.f64 rd15,rd2;setp.lt.f64 p69,rd15,0d0010000000000000;mul.rn.f64 rd279,rd15,0d4340000000000000;selp.f64 rd280,rd279,rd15,p69;"
  "add.s64 rd281,rd280,70368744177664;and.b64 rd282,rd281,9218868437227405312;sub.s64 rd283,rd280,rd282;add.s64 rd284,rd283,4611686018427387904;"
  "shr.u64 rd285,rd281,44;and.b64 rd286,rd285,248;mov.b64 rd287,table3;add.s64 rd288,rd287,rd286;ld.global.nc.b64 rd289,[rd288];ld.global.nc.b64 rd290,[rd288+256];"
  "ld.global.nc.b64 rd291,[rd288+512];fma.rn.f64 rd292,rd284,rd289,0dBFF0000000000000;fma.rn.f64 rd293,rd292,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;"
  "fma.rn.f64 rd294,rd293,rd292,0d3FBC7276EAD6C593;fma.rn.f64 rd295,rd294,rd292,0dBFBFFFFEF9805C3A;fma.rn.f64 rd296,rd295,rd292,0d3FC2492486EDBF22;"
  "fma.rn.f64 rd297,rd296,rd292,0dBFC55555555C5657;fma.rn.f64 rd298,rd297,rd292,0d3FC99999999A3293;fma.rn.f64 rd299,rd298,rd292,0dBFCFFFFFFFFFFFE0;"
  "fma.rn.f64 rd300,rd299,rd292,0d3FD5555555555554;cvt.rn.f64.u32 rd16,r1;sub.rn.f64 rd17,rd16,rd16;selp.f64 rd301,0d4338000000000434,0d43380000000003FF,p69;"
  "shr.u64 rd302,rd281,52;or.b64 rd303,rd302,4843621399236968448;sub.rn.f64 rd304,rd303,rd301;fma.rn.f64 rd305,rd304,0d3FE62E42FEFA3800,rd290;"
  "fma.rn.f64 rd306,rd304,0d3D2EF35793C76730,rd291;add.rn.f64 rd307,rd292,rd305;sub.rn.f64 rd308,rd305,rd307;add.rn.f64 rd309,rd292,rd308;"
  "mul.rn.f64 rd310,rd292,rd292;neg.f64 rd311,rd310;fma.rn.f64 rd312,rd292,rd292,rd311;fma.rn.f64 rd313,rd292,rd300,0dBFE0000000000000;"
  "mov.b64 rd314,0dBFE0000000000000;sub.rn.f64 rd315,rd314,rd313;fma.rn.f64 rd316,rd292,rd300,rd315;fma.rn.f64 rd317,rd310,rd313,rd307;"
  "sub.rn.f64 rd318,rd307,rd317;fma.rn.f64 rd319,rd310,rd313,rd318;add.rn.f64 rd320,rd309,rd319;fma.rn.f64 rd321,rd312,rd313,rd320;"
  "fma.rn.f64 rd322,rd310,rd316,rd321;add.rn.f64 rd323,rd306,rd322;add.rn.f64 rd324,rd317,rd323;sub.rn.f64 rd325,rd317,rd324;add.rn.f64 rd326,rd323,rd325;"
  "add.rn.f64 rd327,rd17,rd16;rcp.rn.f64 rd18,rd327;mul.rn.f64 rd328,rd18,rd324;neg.f64 rd329,rd328;fma.rn.f64 rd330,rd329,rd16,rd324;add.rn.f64 rd331,rd330,rd326;"
  "fma.rn.f64 rd332,rd329,rd17,rd331;mul.rn.f64 rd333,rd18,rd332;abs.f64 rd334,rd328;setp.gt.f64 p70,rd334,0d408759B3876C6BFD;mov.b64 rd335,0d408759B3876C6BFD;"
  "copysign.f64 rd336,rd328,rd335;selp.f64 rd337,rd336,rd328,p70;selp.f64 rd338,0d8000000000000000,rd333,p70;"
  "fma.rn.f64 rd339,rd337,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd340,rd339,0dC338000000007FE0;fma.rn.f64 rd341,rd340,0dBFA62E42FEFA39EF,rd337;"
  "fma.rn.f64 rd342,rd340,0dBC3ABC9E3B39803F,rd338;and.b64 rd343,rd339,15;shl.b64 rd344,rd343,3;mov.b64 rd345,table4;add.s64 rd346,rd345,rd344;"
  "ld.global.nc.b64 rd347,[rd346+128];add.rn.f64 rd348,rd342,rd347;ld.global.nc.b64 rd349,[rd346];add.rn.f64 rd350,rd341,rd348;"
  "fma.rn.f64 rd351,rd350,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd352,rd351,rd350,0d3F811111110854BE;fma.rn.f64 rd353,rd352,rd350,0d3FA55555554A01C4;"
  "fma.rn.f64 rd354,rd353,rd350,0d3FC5555555555559;fma.rn.f64 rd355,rd354,rd350,0d3FE0000000000003;abs.f64 rd356,rd337;"
  "fma.rn.f64 rd357,rd356,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p71,rd356,rd357;selp.f64 rd358,rd356,rd357,p71;mul.rn.f64 rd359,rd350,rd350;"
  "fma.rn.f64 rd360,rd359,rd355,rd348;and.b64 rd19,rd2,-9223372036854775808;xor.b64 rd361,rd19,rd358;xor.b64 rd362,rd349,rd19;sub.rn.f64 rd363,rd360,rd361;"
  "add.rn.f64 rd364,rd341,rd363;mul.rn.f64 rd365,rd364,rd362;add.rm.f64 rd366,rd362,rd365;shl.b64 rd367,rd339,47;and.b64 rd368,rd367,9218868437227405312;"
  "add.s64 rd369,rd367,2251799813685248;and.b64 rd370,rd369,9218868437227405312;mul.rn.f64 rd371,rd366,rd368;mul.rm.f64 rd20,rd371,rd370;"
  "and.b64 rd372,rd2,9223372036854775807;add.s64 rd373,rd372,-4503599627370496;setp.lt.u64 p72,rd373,9214364837600034816;add.s64 rd374,rd372,-1;"
  "setp.lt.u64 p73,rd374,4503599627370495;or.pred p3,p73,p72;and.b64 rd375,rd20,9223372036854775807;add.s64 rd376,rd375,2;and.b64 rd21,rd376,-67108864;"
  "add.s64 rd377,rd375,-2;setp.le.f64 p74,rd377,rd21;setp.gt.f64 p75,rd334,0d3CA0000000000000;setp.lt.f64 p76,rd334,0d408759B3876C6BFD;and.pred p77,p75,p76;"
  "and.pred p78,p77,p74;and.pred p79,p3,p78;mov.b64 rd479,0d7FF8000000000000;not.pred p80,p79;mov.b64 rd478,rd479;@p80 bra B10;bra.uni B9;B10:abs.f64 rd22,rd1;"
  "setp.lt.f64 p81,rd22,0d0010000000000000;mul.rn.f64 rd378,rd22,0d4340000000000000;selp.f64 rd379,rd378,rd22,p81;add.s64 rd380,rd379,70368744177664;"
  "and.b64 rd381,rd380,9218868437227405312;sub.s64 rd382,rd379,rd381;add.s64 rd383,rd382,4611686018427387904;shr.u64 rd384,rd380,44;and.b64 rd385,rd384,248;"
  "add.s64 rd386,rd287,rd385;ld.global.nc.b64 rd387,[rd386];ld.global.nc.b64 rd388,[rd386+256];ld.global.nc.b64 rd389,[rd386+512];"
  "fma.rn.f64 rd390,rd383,rd387,0dBFF0000000000000;fma.rn.f64 rd391,rd390,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;fma.rn.f64 rd392,rd391,rd390,0d3FBC7276EAD6C593;"
  "fma.rn.f64 rd393,rd392,rd390,0dBFBFFFFEF9805C3A;fma.rn.f64 rd394,rd393,rd390,0d3FC2492486EDBF22;fma.rn.f64 rd395,rd394,rd390,0dBFC55555555C5657;"
  "fma.rn.f64 rd396,rd395,rd390,0d3FC99999999A3293;fma.rn.f64 rd397,rd396,rd390,0dBFCFFFFFFFFFFFE0;fma.rn.f64 rd398,rd397,rd390,0d3FD5555555555554;"
  "selp.f64 rd399,0d4338000000000434,0d43380000000003FF,p81;shr.u64 rd400,rd380,52;or.b64 rd401,rd400,4843621399236968448;sub.rn.f64 rd402,rd401,rd399;"
  "fma.rn.f64 rd403,rd402,0d3FE62E42FEFA3800,rd388;fma.rn.f64 rd404,rd402,0d3D2EF35793C76730,rd389;add.rn.f64 rd405,rd390,rd403;sub.rn.f64 rd406,rd403,rd405;"
  "add.rn.f64 rd407,rd390,rd406;mul.rn.f64 rd408,rd390,rd390;neg.f64 rd409,rd408;fma.rn.f64 rd410,rd390,rd390,rd409;"
  "fma.rn.f64 rd411,rd390,rd398,0dBFE0000000000000;sub.rn.f64 rd412,rd314,rd411;fma.rn.f64 rd413,rd390,rd398,rd412;fma.rn.f64 rd414,rd408,rd411,rd405;"
  "sub.rn.f64 rd415,rd405,rd414;fma.rn.f64 rd416,rd408,rd411,rd415;add.rn.f64 rd417,rd407,rd416;fma.rn.f64 rd418,rd410,rd411,rd417;"
  "fma.rn.f64 rd419,rd408,rd413,rd418;add.rn.f64 rd420,rd404,rd419;add.rn.f64 rd421,rd414,rd420;sub.rn.f64 rd422,rd414,rd421;add.rn.f64 rd423,rd420,rd422;"
  "mul.rn.f64 rd424,rd18,rd421;neg.f64 rd425,rd424;fma.rn.f64 rd426,rd425,rd16,rd421;add.rn.f64 rd427,rd426,rd423;fma.rn.f64 rd428,rd425,rd17,rd427;"
  "mul.rn.f64 rd429,rd18,rd428;abs.f64 rd430,rd424;setp.gt.f64 p82,rd430,0d408759B3876C6BFD;copysign.f64 rd431,rd424,rd335;selp.f64 rd432,rd431,rd424,p82;"
  "selp.f64 rd433,0d8000000000000000,rd429,p82;fma.rn.f64 rd434,rd432,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd435,rd434,0dC338000000007FE0;"
  "fma.rn.f64 rd436,rd435,0dBFA62E42FEFA39EF,rd432;fma.rn.f64 rd437,rd435,0dBC3ABC9E3B39803F,rd433;and.b64 rd438,rd434,15;shl.b64 rd439,rd438,3;"
  "add.s64 rd440,rd345,rd439;ld.global.nc.b64 rd441,[rd440+128];add.rn.f64 rd442,rd437,rd441;ld.global.nc.b64 rd443,[rd440];add.rn.f64 rd444,rd436,rd442;"
  "fma.rn.f64 rd445,rd444,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd446,rd445,rd444,0d3F811111110854BE;fma.rn.f64 rd447,rd446,rd444,0d3FA55555554A01C4;"
  "fma.rn.f64 rd448,rd447,rd444,0d3FC5555555555559;fma.rn.f64 rd449,rd448,rd444,0d3FE0000000000003;setp.eq.f64 p83,rd478,rd15;xor.b64 rd450,rd21,rd19;"
  "selp.f64 rd451,rd450,rd20,p83;selp.f64 rd480,rd451,rd2,p3;abs.f64 rd452,rd432;fma.rn.f64 rd453,rd452,0d3BE147AE147AE148,0d3C55810624DD2F1B;"
  "setp.lt.f64 p84,rd452,rd453;selp.f64 rd454,rd452,rd453,p84;mul.rn.f64 rd455,rd444,rd444;fma.rn.f64 rd456,rd455,rd449,rd442;"
  "and.b64 rd23,rd1,-9223372036854775808;xor.b64 rd457,rd23,rd454;xor.b64 rd458,rd443,rd23;add.rn.f64 rd459,rd456,rd457;add.rn.f64 rd460,rd436,rd459;"
  "mul.rn.f64 rd461,rd460,rd458;add.rp.f64 rd462,rd458,rd461;shl.b64 rd463,rd434,47;and.b64 rd464,rd463,9218868437227405312;add.s64 rd465,rd463,2251799813685248;"
  "and.b64 rd466,rd465,9218868437227405312;mul.rn.f64 rd467,rd462,rd464;mul.rp.f64 rd24,rd467,rd466;and.b64 rd468,rd1,9223372036854775807;"
  "add.s64 rd469,rd468,-4503599627370496;setp.lt.u64 p85,rd469,9214364837600034816;add.s64 rd470,rd468,-1;setp.lt.u64 p86,rd470,4503599627370495;"
  "or.pred p4,p86,p85;and.b64 rd471,rd24,9223372036854775807;add.s64 rd472,rd471,2;and.b64 rd25,rd472,-67108864;add.s64 rd473,rd471,-2;setp.le.f64 p87,rd473,rd25;"
  "setp.gt.f64 p88,rd430,0d3CA0000000000000;setp.lt.f64 p89,rd430,0d408759B3876C6BFD;and.pred p90,p88,p89;and.pred p91,p90,p87;and.pred p92,p4,p91;"
  "not.pred p93,p92;@p93 bra B12;bra.uni B11;B12:setp.eq.f64 p94,rd479,rd22;xor.b64 rd474,rd25,rd23;selp.f64 rd475,rd474,rd24,p94;selp.f64 rd481,rd475,rd1,p4;"
  "bra.uni B19;B3:abs.f64 rd3,rd1;setp.lt.f64 p37,rd3,0d0010000000000000;mul.rn.f64 rd75,rd3,0d4340000000000000;selp.f64 rd76,rd75,rd3,p37;"
  "add.s64 rd77,rd76,70368744177664;and.b64 rd78,rd77,9218868437227405312;sub.s64 rd79,rd76,rd78;add.s64 rd80,rd79,4611686018427387904;shr.u64 rd81,rd77,44;"
  "and.b64 rd82,rd81,248;mov.b64 rd83,table3;add.s64 rd84,rd83,rd82;ld.global.nc.b64 rd85,[rd84];ld.global.nc.b64 rd86,[rd84+256];ld.global.nc.b64 rd87,[rd84+512];"
  "fma.rn.f64 rd88,rd80,rd85,0dBFF0000000000000;fma.rn.f64 rd89,rd88,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;fma.rn.f64 rd90,rd89,rd88,0d3FBC7276EAD6C593;"
  "fma.rn.f64 rd91,rd90,rd88,0dBFBFFFFEF9805C3A;fma.rn.f64 rd92,rd91,rd88,0d3FC2492486EDBF22;fma.rn.f64 rd93,rd92,rd88,0dBFC55555555C5657;"
  "fma.rn.f64 rd94,rd93,rd88,0d3FC99999999A3293;fma.rn.f64 rd95,rd94,rd88,0dBFCFFFFFFFFFFFE0;fma.rn.f64 rd96,rd95,rd88,0d3FD5555555555554;cvt.rn.f64.s32 rd4,r1;"
  "sub.rn.f64 rd5,rd4,rd4;selp.f64 rd97,0d4338000000000434,0d43380000000003FF,p37;shr.u64 rd98,rd77,52;or.b64 rd99,rd98,4843621399236968448;"
  "sub.rn.f64 rd100,rd99,rd97;fma.rn.f64 rd101,rd100,0d3FE62E42FEFA3800,rd86;fma.rn.f64 rd102,rd100,0d3D2EF35793C76730,rd87;add.rn.f64 rd103,rd88,rd101;"
  "sub.rn.f64 rd104,rd101,rd103;add.rn.f64 rd105,rd88,rd104;mul.rn.f64 rd106,rd88,rd88;neg.f64 rd107,rd106;fma.rn.f64 rd108,rd88,rd88,rd107;"
  "fma.rn.f64 rd109,rd88,rd96,0dBFE0000000000000;mov.b64 rd110,0dBFE0000000000000;sub.rn.f64 rd111,rd110,rd109;fma.rn.f64 rd112,rd88,rd96,rd111;"
  "fma.rn.f64 rd113,rd106,rd109,rd103;sub.rn.f64 rd114,rd103,rd113;fma.rn.f64 rd115,rd106,rd109,rd114;add.rn.f64 rd116,rd105,rd115;"
  "fma.rn.f64 rd117,rd108,rd109,rd116;fma.rn.f64 rd118,rd106,rd112,rd117;add.rn.f64 rd119,rd102,rd118;add.rn.f64 rd120,rd113,rd119;sub.rn.f64 rd121,rd113,rd120;"
  "add.rn.f64 rd122,rd119,rd121;add.rn.f64 rd123,rd5,rd4;rcp.rn.f64 rd6,rd123;mul.rn.f64 rd124,rd6,rd120;neg.f64 rd125,rd124;fma.rn.f64 rd126,rd125,rd4,rd120;"
  "add.rn.f64 rd127,rd126,rd122;fma.rn.f64 rd128,rd125,rd5,rd127;mul.rn.f64 rd129,rd6,rd128;abs.f64 rd130,rd124;setp.gt.f64 p38,rd130,0d408759B3876C6BFD;"
  "mov.b64 rd131,0d408759B3876C6BFD;copysign.f64 rd132,rd124,rd131;selp.f64 rd133,rd132,rd124,p38;selp.f64 rd134,0d8000000000000000,rd129,p38;"
  "fma.rn.f64 rd135,rd133,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd136,rd135,0dC338000000007FE0;fma.rn.f64 rd137,rd136,0dBFA62E42FEFA39EF,rd133;"
  "fma.rn.f64 rd138,rd136,0dBC3ABC9E3B39803F,rd134;and.b64 rd139,rd135,15;shl.b64 rd140,rd139,3;mov.b64 rd141,table4;add.s64 rd142,rd141,rd140;"
  "ld.global.nc.b64 rd143,[rd142+128];add.rn.f64 rd144,rd138,rd143;ld.global.nc.b64 rd145,[rd142];add.rn.f64 rd146,rd137,rd144;"
  "fma.rn.f64 rd147,rd146,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd148,rd147,rd146,0d3F811111110854BE;fma.rn.f64 rd149,rd148,rd146,0d3FA55555554A01C4;"
  "fma.rn.f64 rd150,rd149,rd146,0d3FC5555555555559;fma.rn.f64 rd151,rd150,rd146,0d3FE0000000000003;abs.f64 rd152,rd133;"
  "fma.rn.f64 rd153,rd152,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p39,rd152,rd153;selp.f64 rd154,rd152,rd153,p39;mul.rn.f64 rd155,rd146,rd146;"
  "fma.rn.f64 rd156,rd155,rd151,rd144;and.b64 rd7,rd1,-9223372036854775808;xor.b64 rd157,rd7,rd154;xor.b64 rd158,rd145,rd7;sub.rn.f64 rd159,rd156,rd157;"
  "add.rn.f64 rd160,rd137,rd159;mul.rn.f64 rd161,rd160,rd158;add.rm.f64 rd162,rd158,rd161;shl.b64 rd163,rd135,47;and.b64 rd164,rd163,9218868437227405312;"
  "add.s64 rd165,rd163,2251799813685248;and.b64 rd166,rd165,9218868437227405312;mul.rn.f64 rd167,rd162,rd164;mul.rm.f64 rd8,rd167,rd166;"
  "and.b64 rd168,rd1,9223372036854775807;add.s64 rd169,rd168,-4503599627370496;setp.lt.u64 p40,rd169,9214364837600034816;add.s64 rd170,rd168,-1;"
  "setp.lt.u64 p41,rd170,4503599627370495;or.pred p1,p41,p40;and.b64 rd171,rd8,9223372036854775807;add.s64 rd172,rd171,2;and.b64 rd9,rd172,-67108864;"
  "add.s64 rd173,rd171,-2;setp.le.f64 p42,rd173,rd9;setp.gt.f64 p43,rd130,0d3CA0000000000000;setp.lt.f64 p44,rd130,0d408759B3876C6BFD;and.pred p45,p43,p44;"
  "and.pred p46,p45,p42;and.pred p47,p1,p46;mov.b64 rd477,0d7FF8000000000000;not.pred p48,p47;mov.b64 rd476,rd477;@p48 bra B5;bra.uni B4;B5:abs.f64 rd10,rd2;"
  "setp.lt.f64 p49,rd10,0d0010000000000000;mul.rn.f64 rd174,rd10,0d4340000000000000;selp.f64 rd175,rd174,rd10,p49;add.s64 rd176,rd175,70368744177664;"
  "and.b64 rd177,rd176,9218868437227405312;sub.s64 rd178,rd175,rd177;add.s64 rd179,rd178,4611686018427387904;shr.u64 rd180,rd176,44;and.b64 rd181,rd180,248;"
  "add.s64 rd182,rd83,rd181;ld.global.nc.b64 rd183,[rd182];ld.global.nc.b64 rd184,[rd182+256];ld.global.nc.b64 rd185,[rd182+512];"
  "fma.rn.f64 rd186,rd179,rd183,0dBFF0000000000000;fma.rn.f64 rd187,rd186,0d3FB56A0D52EFFCC6,0dBFB9A17975508BAB;fma.rn.f64 rd188,rd187,rd186,0d3FBC7276EAD6C593;"
  "fma.rn.f64 rd189,rd188,rd186,0dBFBFFFFEF9805C3A;fma.rn.f64 rd190,rd189,rd186,0d3FC2492486EDBF22;fma.rn.f64 rd191,rd190,rd186,0dBFC55555555C5657;"
  "fma.rn.f64 rd192,rd191,rd186,0d3FC99999999A3293;fma.rn.f64 rd193,rd192,rd186,0dBFCFFFFFFFFFFFE0;fma.rn.f64 rd194,rd193,rd186,0d3FD5555555555554;"
  "selp.f64 rd195,0d4338000000000434,0d43380000000003FF,p49;shr.u64 rd196,rd176,52;or.b64 rd197,rd196,4843621399236968448;sub.rn.f64 rd198,rd197,rd195;"
  "fma.rn.f64 rd199,rd198,0d3FE62E42FEFA3800,rd184;fma.rn.f64 rd200,rd198,0d3D2EF35793C76730,rd185;add.rn.f64 rd201,rd186,rd199;sub.rn.f64 rd202,rd199,rd201;"
  "add.rn.f64 rd203,rd186,rd202;mul.rn.f64 rd204,rd186,rd186;neg.f64 rd205,rd204;fma.rn.f64 rd206,rd186,rd186,rd205;"
  "fma.rn.f64 rd207,rd186,rd194,0dBFE0000000000000;sub.rn.f64 rd208,rd110,rd207;fma.rn.f64 rd209,rd186,rd194,rd208;fma.rn.f64 rd210,rd204,rd207,rd201;"
  "sub.rn.f64 rd211,rd201,rd210;fma.rn.f64 rd212,rd204,rd207,rd211;add.rn.f64 rd213,rd203,rd212;fma.rn.f64 rd214,rd206,rd207,rd213;"
  "fma.rn.f64 rd215,rd204,rd209,rd214;add.rn.f64 rd216,rd200,rd215;add.rn.f64 rd217,rd210,rd216;sub.rn.f64 rd218,rd210,rd217;add.rn.f64 rd219,rd216,rd218;"
  "mul.rn.f64 rd220,rd6,rd217;neg.f64 rd221,rd220;fma.rn.f64 rd222,rd221,rd4,rd217;add.rn.f64 rd223,rd222,rd219;fma.rn.f64 rd224,rd221,rd5,rd223;"
  "mul.rn.f64 rd225,rd6,rd224;abs.f64 rd226,rd220;setp.gt.f64 p50,rd226,0d408759B3876C6BFD;copysign.f64 rd227,rd220,rd131;selp.f64 rd228,rd227,rd220,p50;"
  "selp.f64 rd229,0d8000000000000000,rd225,p50;fma.rn.f64 rd230,rd228,0d40371547652B82FE,0d4338000000007FE0;add.rn.f64 rd231,rd230,0dC338000000007FE0;"
  "fma.rn.f64 rd232,rd231,0dBFA62E42FEFA39EF,rd228;fma.rn.f64 rd233,rd231,0dBC3ABC9E3B39803F,rd229;and.b64 rd234,rd230,15;shl.b64 rd235,rd234,3;"
  "add.s64 rd236,rd141,rd235;ld.global.nc.b64 rd237,[rd236+128];add.rn.f64 rd238,rd233,rd237;ld.global.nc.b64 rd239,[rd236];add.rn.f64 rd240,rd232,rd238;"
  "fma.rn.f64 rd241,rd240,0d3F2A01B971521E1C,0d3F56C18295ECFD91;fma.rn.f64 rd242,rd241,rd240,0d3F811111110854BE;fma.rn.f64 rd243,rd242,rd240,0d3FA55555554A01C4;"
  "fma.rn.f64 rd244,rd243,rd240,0d3FC5555555555559;fma.rn.f64 rd245,rd244,rd240,0d3FE0000000000003;setp.eq.f64 p51,rd476,rd3;"
  "setp.eq.f64 p52,rd1,0d0000000000000000;rcp.rn.f64 rd246,rd1;selp.f64 rd247,0dFFF0000000000000,rd246,p52;xor.b64 rd248,rd9,rd7;selp.f64 rd249,rd248,rd8,p51;"
  "selp.f64 rd11,rd249,rd247,p1;abs.f64 rd250,rd228;fma.rn.f64 rd251,rd250,0d3BE147AE147AE148,0d3C55810624DD2F1B;setp.lt.f64 p53,rd250,rd251;"
  "selp.f64 rd252,rd250,rd251,p53;mul.rn.f64 rd253,rd240,rd240;fma.rn.f64 rd254,rd253,rd245,rd238;and.b64 rd12,rd2,-9223372036854775808;xor.b64 rd255,rd12,rd252;"
  "xor.b64 rd256,rd239,rd12;add.rn.f64 rd257,rd254,rd255;add.rn.f64 rd258,rd232,rd257;mul.rn.f64 rd259,rd258,rd256;add.rp.f64 rd260,rd256,rd259;"
  "shl.b64 rd261,rd230,47;and.b64 rd262,rd261,9218868437227405312;add.s64 rd263,rd261,2251799813685248;and.b64 rd264,rd263,9218868437227405312;"
  "mul.rn.f64 rd265,rd260,rd262;mul.rp.f64 rd13,rd265,rd264;and.b64 rd266,rd2,9223372036854775807;add.s64 rd267,rd266,-4503599627370496;"
  "setp.lt.u64 p54,rd267,9214364837600034816;add.s64 rd268,rd266,-1;setp.lt.u64 p55,rd268,4503599627370495;or.pred p2,p55,p54;"
  "and.b64 rd269,rd13,9223372036854775807;add.s64 rd270,rd269,2;and.b64 rd14,rd270,-67108864;add.s64 rd271,rd269,-2;setp.le.f64 p56,rd271,rd14;"
  "setp.gt.f64 p57,rd226,0d3CA0000000000000;setp.lt.f64 p58,rd226,0d408759B3876C6BFD;and.pred p59,p57,p58;and.pred p60,p59,p56;and.pred p61,p2,p60;"
  "not.pred p62,p61;@p62 bra B7;bra.uni B6;B7:setp.eq.f64 p63,rd477,rd10;setp.eq.f64 p64,rd2,0d0000000000000000;rcp.rn.f64 rd272,rd2;"
  "selp.f64 rd273,0d7FF0000000000000,rd272,p64;xor.b64 rd274,rd14,rd12;selp.f64 rd275,rd274,rd13,p63;selp.f64 rd276,rd275,rd273,p2;"
  "setp.lt.f64 p65,rd2,0d0000000000000000;setp.gt.f64 p66,rd1,0d0000000000000000;and.pred p67,p65,p66;selp.f64 rd277,0dFFF0000000000000,rd11,p67;"
  "selp.f64 rd278,0d7FF0000000000000,rd276,p67;and.pred p68,p64,p52;selp.f64 rd480,0d7FF8000000000000,rd277,p68;selp.f64 rd481,0d7FF8000000000000,rd278,p68;B19:"
  "mov.b64 %0,rd480;mov.b64 %1,rd481;bra Bend;B15:div.rm.f64 rd480,rd27,rd47;div.rp.f64 rd481,rd27,rd49;bra.uni B16;B9:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;"
  ".reg .b64 call5_0_0;mov.b64 call5_2_0,rd16;mov.b64 call5_1_0,rd21;"
  IV_call5
  "mov.b64 rd478,call5_0_0;}bra.uni B10;B11:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd16;mov.b64 call5_1_0,rd25;"
  IV_call5
  "mov.b64 rd479,call5_0_0;}bra.uni B12;B4:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd4;mov.b64 call5_1_0,rd9;"
  IV_call5
  "mov.b64 rd476,call5_0_0;}bra.uni B5;B6:{.reg .b64 call5_1_0;.reg .b64 call5_2_0;.reg .b64 call5_0_0;mov.b64 call5_2_0,rd4;mov.b64 call5_1_0,rd14;"
  IV_call5
  "mov.b64 rd477,call5_0_0;}bra.uni B7;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "r"(n.value), "l"(detail::table3()), "l"(detail::table4()));
  return r;
}

/// `sqrt(x² + y²)`, with no overflow or underflow on the way.
IV_DEVICE Interval<float> hypot(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<8>;"
  ".reg .b32 r<106>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;neg.f32 r5,r2;max.f32 r6,r1,r5;setp.lt.f32 p1,r6,0f00000000;"
  "selp.f32 r7,0f00000000,r6,p1;neg.f32 r8,r1;max.f32 r9,r2,r8;neg.f32 r10,r4;max.f32 r11,r3,r10;setp.lt.f32 p2,r11,0f00000000;selp.f32 r12,0f00000000,r11,p2;"
  "neg.f32 r13,r3;max.f32 r14,r4,r13;max.f32 r15,r7,r12;min.f32 r16,r7,r12;and.b32 r17,r15,2139095040;max.f32 r18,r17,0f00800000;min.f32 r19,r18,0f7E800000;"
  "sub.s32 r20,2130706432,r19;mul.rn.f32 r21,r15,r20;mul.rn.f32 r22,r16,r20;mul.rn.f32 r23,r21,r21;neg.f32 r24,r23;fma.rn.f32 r25,r21,r21,r24;"
  "mul.rn.f32 r26,r22,r22;neg.f32 r27,r26;fma.rn.f32 r28,r22,r22,r27;add.rn.f32 r29,r23,r26;sub.rn.f32 r30,r23,r29;add.rn.f32 r31,r26,r30;sqrt.rn.f32 r32,r29;"
  "neg.f32 r33,r32;fma.rn.f32 r34,r33,r32,r29;sub.s32 r35,2122317824,r32;add.rn.f32 r36,r32,r32;neg.f32 r37,r36;fma.rn.f32 r38,r37,r35,0f40000000;"
  "mul.rn.f32 r39,r38,r35;add.rn.f32 r40,r34,r31;add.rn.f32 r41,r25,r28;add.rn.f32 r42,r41,r40;mul.rn.f32 r43,r39,r42;abs.f32 r44,r34;abs.f32 r45,r31;"
  "add.rn.f32 r46,r44,r45;abs.f32 r47,r25;abs.f32 r48,r28;add.rn.f32 r49,r47,r48;add.rn.f32 r50,r49,r46;mul.rn.f32 r51,r39,0f3C83126F;mul.rn.f32 r52,r51,r50;"
  "sub.rn.f32 r53,r43,r52;add.rm.f32 r54,r32,r53;mul.rn.f32 r55,r21,0f39000000;setp.le.f32 p3,r22,r55;mul.rm.f32 r56,r54,r19;selp.f32 r57,r15,r56,p3;"
  "max.f32 r58,r9,r14;min.f32 r59,r9,r14;and.b32 r60,r58,2139095040;max.f32 r61,r60,0f00800000;min.f32 r62,r61,0f7E800000;sub.s32 r63,2130706432,r62;"
  "mul.rn.f32 r64,r58,r63;mul.rn.f32 r65,r59,r63;mul.rn.f32 r66,r64,r64;neg.f32 r67,r66;fma.rn.f32 r68,r64,r64,r67;mul.rn.f32 r69,r65,r65;neg.f32 r70,r69;"
  "fma.rn.f32 r71,r65,r65,r70;add.rn.f32 r72,r66,r69;sub.rn.f32 r73,r66,r72;add.rn.f32 r74,r69,r73;sqrt.rn.f32 r75,r72;neg.f32 r76,r75;fma.rn.f32 r77,r76,r75,r72;"
  "sub.s32 r78,2122317824,r75;add.rn.f32 r79,r75,r75;neg.f32 r80,r79;fma.rn.f32 r81,r80,r78,0f40000000;mul.rn.f32 r82,r81,r78;add.rn.f32 r83,r77,r74;"
  "add.rn.f32 r84,r68,r71;add.rn.f32 r85,r84,r83;mul.rn.f32 r86,r82,r85;abs.f32 r87,r77;abs.f32 r88,r74;add.rn.f32 r89,r87,r88;abs.f32 r90,r68;abs.f32 r91,r71;"
  "add.rn.f32 r92,r90,r91;add.rn.f32 r93,r92,r89;mul.rn.f32 r94,r82,0f3C83126F;mul.rn.f32 r95,r94,r93;add.rn.f32 r96,r86,r95;add.rp.f32 r97,r75,r96;"
  "mul.rn.f32 r98,r64,0f39000000;setp.le.f32 p4,r65,r98;setp.gt.f32 p5,r59,0f00000000;setp.ne.f32 p6,r58,0f7F800000;add.s32 r99,r58,1;selp.f32 r100,r99,r58,p6;"
  "selp.f32 r101,r100,r58,p5;mul.rp.f32 r102,r97,r62;selp.f32 r103,r101,r102,p4;setp.nan.f32 p7,r9,r14;selp.f32 r104,0f7FC00000,r57,p7;"
  "selp.f32 r105,0f7FC00000,r103,p7;mov.b32 %1,r105;mov.b32 %0,r104;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> hypot(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<20>;"
  ".reg .b64 rd<106>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;neg.f64 rd5,rd2;setp.lt.f64 p1,rd1,rd5;selp.f64 rd6,rd5,rd1,p1;"
  "setp.lt.f64 p2,rd6,0d0000000000000000;selp.f64 rd7,0d0000000000000000,rd6,p2;neg.f64 rd8,rd1;setp.lt.f64 p3,rd2,rd8;selp.f64 rd9,rd8,rd2,p3;neg.f64 rd10,rd4;"
  "setp.lt.f64 p4,rd3,rd10;selp.f64 rd11,rd10,rd3,p4;setp.lt.f64 p5,rd11,0d0000000000000000;selp.f64 rd12,0d0000000000000000,rd11,p5;neg.f64 rd13,rd3;"
  "setp.lt.f64 p6,rd4,rd13;selp.f64 rd14,rd13,rd4,p6;setp.lt.f64 p7,rd7,rd12;selp.f64 rd15,rd12,rd7,p7;setp.lt.f64 p8,rd12,rd7;selp.f64 rd16,rd12,rd7,p8;"
  "and.b64 rd17,rd15,9218868437227405312;setp.lt.f64 p9,rd17,0d0010000000000000;selp.f64 rd18,0d0010000000000000,rd17,p9;setp.gt.f64 p10,rd18,0d7FD0000000000000;"
  "selp.f64 rd19,0d7FD0000000000000,rd18,p10;sub.s64 rd20,9214364837600034816,rd19;mul.rn.f64 rd21,rd15,rd20;mul.rn.f64 rd22,rd16,rd20;mul.rn.f64 rd23,rd21,rd21;"
  "neg.f64 rd24,rd23;fma.rn.f64 rd25,rd21,rd21,rd24;mul.rn.f64 rd26,rd22,rd22;neg.f64 rd27,rd26;fma.rn.f64 rd28,rd22,rd22,rd27;add.rn.f64 rd29,rd23,rd26;"
  "sub.rn.f64 rd30,rd23,rd29;add.rn.f64 rd31,rd26,rd30;sqrt.rn.f64 rd32,rd29;neg.f64 rd33,rd32;fma.rn.f64 rd34,rd33,rd32,rd29;"
  "sub.s64 rd35,9209861237972664320,rd32;add.rn.f64 rd36,rd32,rd32;neg.f64 rd37,rd36;fma.rn.f64 rd38,rd37,rd35,0d4000000000000000;mul.rn.f64 rd39,rd38,rd35;"
  "add.rn.f64 rd40,rd34,rd31;add.rn.f64 rd41,rd25,rd28;add.rn.f64 rd42,rd41,rd40;mul.rn.f64 rd43,rd42,rd39;abs.f64 rd44,rd34;abs.f64 rd45,rd31;"
  "add.rn.f64 rd46,rd44,rd45;abs.f64 rd47,rd25;abs.f64 rd48,rd28;add.rn.f64 rd49,rd47,rd48;add.rn.f64 rd50,rd49,rd46;mul.rn.f64 rd51,rd39,0d3F90624DD2F1A9FC;"
  "mul.rn.f64 rd52,rd50,rd51;sub.rn.f64 rd53,rd43,rd52;add.rm.f64 rd54,rd32,rd53;mul.rn.f64 rd55,rd21,0d3E40000000000000;setp.le.f64 p11,rd22,rd55;"
  "mul.rm.f64 rd56,rd54,rd19;selp.f64 rd57,rd15,rd56,p11;setp.lt.f64 p12,rd9,rd14;selp.f64 rd58,rd14,rd9,p12;setp.lt.f64 p13,rd14,rd9;selp.f64 rd59,rd14,rd9,p13;"
  "and.b64 rd60,rd58,9218868437227405312;setp.lt.f64 p14,rd60,0d0010000000000000;selp.f64 rd61,0d0010000000000000,rd60,p14;setp.gt.f64 p15,rd61,0d7FD0000000000000;"
  "selp.f64 rd62,0d7FD0000000000000,rd61,p15;sub.s64 rd63,9214364837600034816,rd62;mul.rn.f64 rd64,rd58,rd63;mul.rn.f64 rd65,rd59,rd63;mul.rn.f64 rd66,rd64,rd64;"
  "neg.f64 rd67,rd66;fma.rn.f64 rd68,rd64,rd64,rd67;mul.rn.f64 rd69,rd65,rd65;neg.f64 rd70,rd69;fma.rn.f64 rd71,rd65,rd65,rd70;add.rn.f64 rd72,rd66,rd69;"
  "sub.rn.f64 rd73,rd66,rd72;add.rn.f64 rd74,rd69,rd73;sqrt.rn.f64 rd75,rd72;neg.f64 rd76,rd75;fma.rn.f64 rd77,rd76,rd75,rd72;"
  "sub.s64 rd78,9209861237972664320,rd75;add.rn.f64 rd79,rd75,rd75;neg.f64 rd80,rd79;fma.rn.f64 rd81,rd80,rd78,0d4000000000000000;mul.rn.f64 rd82,rd81,rd78;"
  "add.rn.f64 rd83,rd77,rd74;add.rn.f64 rd84,rd68,rd71;add.rn.f64 rd85,rd84,rd83;mul.rn.f64 rd86,rd85,rd82;abs.f64 rd87,rd77;abs.f64 rd88,rd74;"
  "add.rn.f64 rd89,rd87,rd88;abs.f64 rd90,rd68;abs.f64 rd91,rd71;add.rn.f64 rd92,rd90,rd91;add.rn.f64 rd93,rd92,rd89;mul.rn.f64 rd94,rd82,0d3F90624DD2F1A9FC;"
  "mul.rn.f64 rd95,rd93,rd94;add.rn.f64 rd96,rd86,rd95;add.rp.f64 rd97,rd75,rd96;mul.rn.f64 rd98,rd64,0d3E40000000000000;setp.le.f64 p16,rd65,rd98;"
  "setp.gt.f64 p17,rd59,0d0000000000000000;setp.ne.f64 p18,rd58,0d7FF0000000000000;add.s64 rd99,rd58,1;selp.f64 rd100,rd99,rd58,p18;selp.f64 rd101,rd100,rd58,p17;"
  "mul.rp.f64 rd102,rd97,rd62;selp.f64 rd103,rd101,rd102,p16;setp.nan.f64 p19,rd9,rd14;selp.f64 rd104,0d7FF8000000000000,rd57,p19;"
  "selp.f64 rd105,0d7FF8000000000000,rd103,p19;mov.b64 %1,rd105;mov.b64 %0,rd104;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// The smallest interval that contains both.
IV_DEVICE Interval<float> hull(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<4>;"
  ".reg .b32 r<9>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;setp.nan.f32 p1,r1,r1;setp.lt.f32 p2,r3,r1;setp.lt.f32 p3,r2,r4;"
  "selp.b32 r5,r3,r1,p2;selp.b32 r6,r3,r5,p1;selp.b32 r7,r4,r2,p3;selp.b32 r8,r4,r7,p1;mov.b32 %1,r8;mov.b32 %0,r6;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> hull(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<4>;"
  ".reg .b64 rd<9>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;setp.nan.f64 p1,rd1,rd1;setp.lt.f64 p2,rd3,rd1;setp.lt.f64 p3,rd2,rd4;"
  "selp.b64 rd5,rd3,rd1,p2;selp.b64 rd6,rd3,rd5,p1;selp.b64 rd7,rd4,rd2,p3;selp.b64 rd8,rd4,rd7,p1;mov.b64 %1,rd8;mov.b64 %0,rd6;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// The points that both contain.
IV_DEVICE Interval<float> intersection(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<4>;"
  ".reg .b32 r<9>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;setp.lt.f32 p1,r1,r3;selp.f32 r5,r3,r1,p1;setp.lt.f32 p2,r2,r4;"
  "selp.f32 r6,r2,r4,p2;setp.gtu.f32 p3,r5,r6;selp.f32 r7,0f7FC00000,r5,p3;selp.f32 r8,0f7FC00000,r6,p3;mov.b32 %1,r8;mov.b32 %0,r7;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> intersection(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<4>;"
  ".reg .b64 rd<9>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;setp.lt.f64 p1,rd1,rd3;selp.f64 rd5,rd3,rd1,p1;setp.lt.f64 p2,rd2,rd4;"
  "selp.f64 rd6,rd2,rd4,p2;setp.gtu.f64 p3,rd5,rd6;selp.f64 rd7,0d7FF8000000000000,rd5,p3;selp.f64 rd8,0d7FF8000000000000,rd6,p3;mov.b64 %1,rd8;mov.b64 %0,rd7;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// The hull of the points `t` of `x` for which `t * factor` meets `product`.
IV_DEVICE Interval<float> mul_rev(Interval<float> factor, Interval<float> product, Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .b32 a_5_0;"
  "mov.b32 a_5_0,%6;.reg .b32 a_6_0;mov.b32 a_6_0,%7;.reg .pred p<55>;.reg .b32 r<74>;mov.b32 r6,a_1_0;mov.b32 r7,a_2_0;mov.b32 r8,a_3_0;mov.b32 r9,a_4_0;"
  "setp.le.f32 p4,r8,0f00000000;setp.ge.f32 p5,r9,0f00000000;and.pred p6,p4,p5;setp.le.f32 p7,r6,0f00000000;setp.ge.f32 p8,r7,0f00000000;and.pred p9,p7,p8;"
  "setp.lt.f32 p10,r6,0f00000000;setp.gt.f32 p11,r7,0f00000000;and.pred p2,p10,p11;setp.num.f32 p12,r8,r8;xor.pred p13,p12,p6;neg.f32 r14,r7;neg.f32 r15,r6;"
  "setp.le.f32 p14,r7,0f00000000;selp.f32 r1,r14,r6,p14;selp.f32 r16,r15,r7,p14;neg.f32 r17,r9;neg.f32 r18,r8;selp.f32 r2,r17,r8,p14;selp.f32 r3,r18,r9,p14;"
  "abs.f32 r19,r1;setp.ge.f32 p15,r2,0f00000000;selp.f32 r11,r16,r19,p15;setp.gt.f32 p16,r3,0f00000000;selp.f32 r13,r19,r16,p16;rcp.approx.ftz.f32 r10,r11;"
  "neg.f32 r20,r11;fma.rn.f32 r21,r20,r10,0f3F800000;mul.rn.f32 r22,r10,r2;fma.rn.f32 r23,r20,r22,r2;fma.rn.f32 r24,r23,r10,r22;fma.rn.f32 r25,r20,r24,r2;"
  "fma.rm.f32 r69,r25,r10,r24;abs.f32 r26,r2;setp.ge.f32 p17,r26,0f0E000000;setp.num.f32 p18,r69,r69;and.pred p19,p17,p18;abs.f32 r27,r21;"
  "setp.lt.f32 p20,r27,0f36800000;and.pred p21,p20,p19;rcp.approx.ftz.f32 r12,r13;neg.f32 r28,r13;fma.rn.f32 r29,r28,r12,0f3F800000;mul.rn.f32 r30,r3,r12;"
  "fma.rn.f32 r31,r28,r30,r3;fma.rn.f32 r32,r31,r12,r30;fma.rn.f32 r33,r28,r32,r3;fma.rp.f32 r70,r33,r12,r32;abs.f32 r34,r3;setp.ge.f32 p22,r34,0f0E000000;"
  "setp.num.f32 p23,r70,r70;and.pred p24,p22,p23;abs.f32 r35,r29;setp.lt.f32 p25,r35,0f36800000;and.pred p26,p25,p24;and.pred p27,p21,p26;@p27 bra B2;bra.uni B1;"
  "B2:and.pred p1,p9,p6;and.pred p3,p2,p13;setp.gtu.f32 p28,r1,0f00000000;@p28 bra B4;bra.uni B3;B4:mov.b32 r56,a_6_0;mov.b32 r57,a_5_0;"
  "selp.f32 r71,0fFF800000,r69,p1;selp.f32 r72,0f7F800000,r70,p1;mov.b32 r73,0f7FC00000;not.pred p36,p3;@p36 bra B9;setp.gt.f32 p37,r8,0f00000000;"
  "selp.f32 r4,r8,r9,p37;selp.f32 r39,r6,r7,p37;rcp.approx.ftz.f32 r38,r39;neg.f32 r40,r39;fma.rn.f32 r41,r40,r38,0f3F800000;mul.rn.f32 r42,r4,r38;"
  "fma.rn.f32 r43,r40,r42,r4;fma.rn.f32 r44,r43,r38,r42;fma.rn.f32 r45,r40,r44,r4;fma.rp.f32 r72,r45,r38,r44;abs.f32 r5,r4;setp.ge.f32 p38,r5,0f0E000000;"
  "setp.num.f32 p39,r72,r72;abs.f32 r46,r41;setp.lt.f32 p40,r46,0f36800000;and.pred p41,p40,p39;and.pred p42,p38,p41;@p42 bra B7;bra.uni B6;B7:"
  "selp.f32 r48,r7,r6,p37;rcp.approx.ftz.f32 r47,r48;neg.f32 r49,r48;fma.rn.f32 r50,r49,r47,0f3F800000;mul.rn.f32 r51,r4,r47;fma.rn.f32 r52,r49,r51,r4;"
  "fma.rn.f32 r53,r52,r47,r51;fma.rn.f32 r54,r49,r53,r4;fma.rm.f32 r73,r54,r47,r53;setp.num.f32 p43,r73,r73;abs.f32 r55,r50;setp.lt.f32 p44,r55,0f36800000;"
  "and.pred p45,p44,p43;and.pred p46,p38,p45;mov.b32 r71,0fFF800000;@p46 bra B9;bra.uni B8;B9:setp.lt.f32 p47,r71,r57;selp.f32 r58,r57,r71,p47;"
  "setp.lt.f32 p48,r72,r56;selp.f32 r59,r72,r56,p48;setp.gtu.f32 p49,r58,r59;selp.f32 r60,0f7FC00000,r58,p49;selp.f32 r61,0f7FC00000,r59,p49;"
  "setp.lt.f32 p50,r73,r57;selp.f32 r62,r57,r73,p50;setp.gtu.f32 p51,r62,r56;selp.f32 r63,0f7FC00000,r62,p51;selp.f32 r64,0f7FC00000,r56,p51;"
  "setp.nan.f32 p52,r60,r60;setp.lt.f32 p53,r63,r60;setp.lt.f32 p54,r61,r64;selp.f32 r65,r63,r60,p53;selp.f32 r66,r63,r65,p52;selp.f32 r67,r64,r61,p54;"
  "selp.f32 r68,r64,r67,p52;mov.b32 %1,r68;mov.b32 %0,r66;bra Bend;B1:div.rm.f32 r69,r2,r11;div.rp.f32 r70,r3,r13;bra.uni B2;B3:setp.lt.f32 p29,r8,0f00000000;"
  "setp.gt.f32 p30,r9,0f00000000;or.pred p31,p29,p30;and.pred p32,p2,p31;selp.f32 r36,0fFF800000,r69,p32;selp.f32 r37,0f7F800000,r70,p32;"
  "setp.eq.f32 p33,r6,0f00000000;setp.eq.f32 p34,r7,0f00000000;and.pred p35,p33,p34;selp.f32 r69,0f7FC00000,r36,p35;selp.f32 r70,0f7FC00000,r37,p35;bra.uni B4;B6:"
  "div.rp.f32 r72,r4,r39;bra.uni B7;B8:div.rm.f32 r73,r4,r48;bra.uni B9;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(factor.lo), "f"(factor.hi), "f"(product.lo), "f"(product.hi), "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> mul_rev(Interval<double> factor, Interval<double> product, Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .b64 a_5_0;"
  "mov.b64 a_5_0,%6;.reg .b64 a_6_0;mov.b64 a_6_0,%7;.reg .pred p<55>;.reg .b64 rd<78>;mov.b64 rd6,a_1_0;mov.b64 rd7,a_2_0;mov.b64 rd8,a_3_0;mov.b64 rd9,a_4_0;"
  "setp.le.f64 p4,rd8,0d0000000000000000;setp.ge.f64 p5,rd9,0d0000000000000000;and.pred p6,p4,p5;setp.le.f64 p7,rd6,0d0000000000000000;"
  "setp.ge.f64 p8,rd7,0d0000000000000000;and.pred p9,p7,p8;setp.lt.f64 p10,rd6,0d0000000000000000;setp.gt.f64 p11,rd7,0d0000000000000000;and.pred p2,p10,p11;"
  "setp.num.f64 p12,rd8,rd8;xor.pred p13,p12,p6;neg.f64 rd14,rd7;neg.f64 rd15,rd6;setp.le.f64 p14,rd7,0d0000000000000000;selp.f64 rd1,rd14,rd6,p14;"
  "selp.f64 rd16,rd15,rd7,p14;neg.f64 rd17,rd9;neg.f64 rd18,rd8;selp.f64 rd2,rd17,rd8,p14;selp.f64 rd3,rd18,rd9,p14;abs.f64 rd19,rd1;"
  "setp.ge.f64 p15,rd2,0d0000000000000000;selp.f64 rd11,rd16,rd19,p15;setp.gt.f64 p16,rd3,0d0000000000000000;selp.f64 rd13,rd19,rd16,p16;"
  "rcp.approx.ftz.f64 rd10,rd11;neg.f64 rd20,rd11;fma.rn.f64 rd21,rd20,rd10,0d3FF0000000000000;fma.rn.f64 rd22,rd10,rd21,rd10;mul.rn.f64 rd23,rd2,rd22;"
  "fma.rn.f64 rd24,rd20,rd23,rd2;fma.rn.f64 rd25,rd24,rd22,rd23;fma.rn.f64 rd26,rd20,rd25,rd2;fma.rm.f64 rd73,rd26,rd22,rd25;abs.f64 rd27,rd2;"
  "setp.ge.f64 p17,rd27,0d0390000000000000;setp.num.f64 p18,rd73,rd73;and.pred p19,p17,p18;abs.f64 rd28,rd21;setp.lt.f64 p20,rd28,0d3ED0000000000000;"
  "and.pred p21,p20,p19;rcp.approx.ftz.f64 rd12,rd13;neg.f64 rd29,rd13;fma.rn.f64 rd30,rd29,rd12,0d3FF0000000000000;fma.rn.f64 rd31,rd12,rd30,rd12;"
  "mul.rn.f64 rd32,rd3,rd31;fma.rn.f64 rd33,rd29,rd32,rd3;fma.rn.f64 rd34,rd33,rd31,rd32;fma.rn.f64 rd35,rd29,rd34,rd3;fma.rp.f64 rd74,rd35,rd31,rd34;"
  "abs.f64 rd36,rd3;setp.ge.f64 p22,rd36,0d0390000000000000;setp.num.f64 p23,rd74,rd74;and.pred p24,p22,p23;abs.f64 rd37,rd30;"
  "setp.lt.f64 p25,rd37,0d3ED0000000000000;and.pred p26,p25,p24;and.pred p27,p21,p26;@p27 bra B2;bra.uni B1;B2:and.pred p1,p9,p6;and.pred p3,p2,p13;"
  "setp.gtu.f64 p28,rd1,0d0000000000000000;@p28 bra B4;bra.uni B3;B4:mov.b64 rd60,a_6_0;mov.b64 rd61,a_5_0;selp.f64 rd75,0dFFF0000000000000,rd73,p1;"
  "selp.f64 rd76,0d7FF0000000000000,rd74,p1;mov.b64 rd77,0d7FF8000000000000;not.pred p36,p3;@p36 bra B9;setp.gt.f64 p37,rd8,0d0000000000000000;"
  "selp.f64 rd4,rd8,rd9,p37;selp.f64 rd41,rd6,rd7,p37;rcp.approx.ftz.f64 rd40,rd41;neg.f64 rd42,rd41;fma.rn.f64 rd43,rd42,rd40,0d3FF0000000000000;"
  "fma.rn.f64 rd44,rd40,rd43,rd40;mul.rn.f64 rd45,rd4,rd44;fma.rn.f64 rd46,rd42,rd45,rd4;fma.rn.f64 rd47,rd46,rd44,rd45;fma.rn.f64 rd48,rd42,rd47,rd4;"
  "fma.rp.f64 rd76,rd48,rd44,rd47;abs.f64 rd5,rd4;setp.ge.f64 p38,rd5,0d0390000000000000;setp.num.f64 p39,rd76,rd76;abs.f64 rd49,rd43;"
  "setp.lt.f64 p40,rd49,0d3ED0000000000000;and.pred p41,p40,p39;and.pred p42,p38,p41;@p42 bra B7;bra.uni B6;B7:selp.f64 rd51,rd7,rd6,p37;"
  "rcp.approx.ftz.f64 rd50,rd51;neg.f64 rd52,rd51;fma.rn.f64 rd53,rd52,rd50,0d3FF0000000000000;fma.rn.f64 rd54,rd50,rd53,rd50;mul.rn.f64 rd55,rd4,rd54;"
  "fma.rn.f64 rd56,rd52,rd55,rd4;fma.rn.f64 rd57,rd56,rd54,rd55;fma.rn.f64 rd58,rd52,rd57,rd4;fma.rm.f64 rd77,rd58,rd54,rd57;setp.num.f64 p43,rd77,rd77;"
  "abs.f64 rd59,rd53;setp.lt.f64 p44,rd59,0d3ED0000000000000;and.pred p45,p44,p43;and.pred p46,p38,p45;mov.b64 rd75,0dFFF0000000000000;@p46 bra B9;bra.uni B8;B9:"
  "setp.lt.f64 p47,rd75,rd61;selp.f64 rd62,rd61,rd75,p47;setp.lt.f64 p48,rd76,rd60;selp.f64 rd63,rd76,rd60,p48;setp.gtu.f64 p49,rd62,rd63;"
  "selp.f64 rd64,0d7FF8000000000000,rd62,p49;selp.f64 rd65,0d7FF8000000000000,rd63,p49;setp.lt.f64 p50,rd77,rd61;selp.f64 rd66,rd61,rd77,p50;"
  "setp.gtu.f64 p51,rd66,rd60;selp.f64 rd67,0d7FF8000000000000,rd66,p51;selp.f64 rd68,0d7FF8000000000000,rd60,p51;setp.nan.f64 p52,rd64,rd64;"
  "setp.lt.f64 p53,rd67,rd64;setp.lt.f64 p54,rd65,rd68;selp.f64 rd69,rd67,rd64,p53;selp.f64 rd70,rd67,rd69,p52;selp.f64 rd71,rd68,rd65,p54;"
  "selp.f64 rd72,rd68,rd71,p52;mov.b64 %1,rd72;mov.b64 %0,rd70;bra Bend;B1:div.rm.f64 rd73,rd2,rd11;div.rp.f64 rd74,rd3,rd13;bra.uni B2;B3:"
  "setp.lt.f64 p29,rd8,0d0000000000000000;setp.gt.f64 p30,rd9,0d0000000000000000;or.pred p31,p29,p30;and.pred p32,p2,p31;selp.f64 rd38,0dFFF0000000000000,rd73,p32;"
  "selp.f64 rd39,0d7FF0000000000000,rd74,p32;setp.eq.f64 p33,rd6,0d0000000000000000;setp.eq.f64 p34,rd7,0d0000000000000000;and.pred p35,p33,p34;"
  "selp.f64 rd73,0d7FF8000000000000,rd38,p35;selp.f64 rd74,0d7FF8000000000000,rd39,p35;bra.uni B4;B6:div.rp.f64 rd76,rd4,rd41;bra.uni B7;B8:"
  "div.rm.f64 rd77,rd4,rd51;bra.uni B9;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(factor.lo), "d"(factor.hi), "d"(product.lo), "d"(product.hi), "d"(x.lo), "d"(x.hi));
  return r;
}

/// The interval that holds only the midpoint.
IV_DEVICE Interval<float> midpoint(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<5>;.reg .b32 r<14>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;add.rn.f32 r3,r1,r2;"
  "abs.f32 r4,r3;setp.le.f32 p1,r4,0f7F7FFFFF;mul.rn.f32 r5,r3,0f3F000000;mul.rn.f32 r6,r1,0f3F000000;mul.rn.f32 r7,r2,0f3F000000;add.rn.f32 r8,r6,r7;"
  "selp.f32 r9,r5,r8,p1;neg.f32 r10,r2;setp.eq.f32 p2,r1,r10;setp.gt.f32 p3,r9,0f7F7FFFFF;selp.f32 r11,0f7F7FFFFF,r9,p3;setp.lt.f32 p4,r11,0fFF7FFFFF;"
  "selp.f32 r12,0fFF7FFFFF,r11,p4;selp.f32 r13,0f00000000,r12,p2;mov.b32 %1,r13;mov.b32 %0,r13;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> midpoint(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<5>;.reg .b64 rd<14>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;add.rn.f64 rd3,rd1,rd2;"
  "abs.f64 rd4,rd3;setp.le.f64 p1,rd4,0d7FEFFFFFFFFFFFFF;mul.rn.f64 rd5,rd3,0d3FE0000000000000;mul.rn.f64 rd6,rd1,0d3FE0000000000000;"
  "mul.rn.f64 rd7,rd2,0d3FE0000000000000;add.rn.f64 rd8,rd6,rd7;selp.f64 rd9,rd5,rd8,p1;neg.f64 rd10,rd2;setp.eq.f64 p2,rd1,rd10;"
  "setp.gt.f64 p3,rd9,0d7FEFFFFFFFFFFFFF;selp.f64 rd11,0d7FEFFFFFFFFFFFFF,rd9,p3;setp.lt.f64 p4,rd11,0dFFEFFFFFFFFFFFFF;selp.f64 rd12,0dFFEFFFFFFFFFFFFF,rd11,p4;"
  "selp.f64 rd13,0d0000000000000000,rd12,p2;mov.b64 %1,rd13;mov.b64 %0,rd13;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The interval that holds only the lower bound; `[-∞, -MAX]` if that is infinite.
IV_DEVICE Interval<float> lower_end(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<3>;mov.b32 r1,a_1_0;setp.lt.f32 p1,r1,0fFF7FFFFF;"
  "selp.f32 r2,0fFF7FFFFF,r1,p1;mov.b32 %0,r1;mov.b32 %1,r2;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> lower_end(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<2>;.reg .b64 rd<3>;mov.b64 rd1,a_1_0;setp.lt.f64 p1,rd1,0dFFEFFFFFFFFFFFFF;"
  "selp.f64 rd2,0dFFEFFFFFFFFFFFFF,rd1,p1;mov.b64 %0,rd1;mov.b64 %1,rd2;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The interval that holds only the upper bound; `[MAX, ∞]` if that is infinite.
IV_DEVICE Interval<float> upper_end(Interval<float> x) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .pred p<2>;.reg .b32 r<3>;mov.b32 r1,a_2_0;setp.gt.f32 p1,r1,0f7F7FFFFF;"
  "selp.f32 r2,0f7F7FFFFF,r1,p1;mov.b32 %1,r1;mov.b32 %0,r2;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Interval<double> upper_end(Interval<double> x) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .pred p<2>;.reg .b64 rd<3>;mov.b64 rd1,a_2_0;setp.gt.f64 p1,rd1,0d7FEFFFFFFFFFFFFF;"
  "selp.f64 rd2,0d7FEFFFFFFFFFFFFF,rd1,p1;mov.b64 %1,rd1;mov.b64 %0,rd2;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// `yes` if `test` is not empty and lies wholly above zero, else `no`.
IV_DEVICE Interval<float> if_positive(Interval<float> test, Interval<float> yes, Interval<float> no) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .b32 a_5_0;"
  "mov.b32 a_5_0,%6;.reg .b32 a_6_0;mov.b32 a_6_0,%7;.reg .pred p<2>;.reg .b32 r<8>;mov.b32 r1,a_1_0;mov.b32 r2,a_3_0;mov.b32 r3,a_4_0;mov.b32 r4,a_5_0;"
  "mov.b32 r5,a_6_0;setp.gt.f32 p1,r1,0f00000000;selp.b32 r6,r2,r4,p1;selp.b32 r7,r3,r5,p1;mov.b32 %1,r7;mov.b32 %0,r6;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(test.lo), "f"(test.hi), "f"(yes.lo), "f"(yes.hi), "f"(no.lo), "f"(no.hi));
  return r;
}
IV_DEVICE Interval<double> if_positive(Interval<double> test, Interval<double> yes, Interval<double> no) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .b64 a_5_0;"
  "mov.b64 a_5_0,%6;.reg .b64 a_6_0;mov.b64 a_6_0,%7;.reg .pred p<2>;.reg .b64 rd<8>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_3_0;mov.b64 rd3,a_4_0;mov.b64 rd4,a_5_0;"
  "mov.b64 rd5,a_6_0;setp.gt.f64 p1,rd1,0d0000000000000000;selp.b64 rd6,rd2,rd4,p1;selp.b64 rd7,rd3,rd5,p1;mov.b64 %1,rd7;mov.b64 %0,rd6;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(test.lo), "d"(test.hi), "d"(yes.lo), "d"(yes.hi), "d"(no.lo), "d"(no.hi));
  return r;
}

/// `yes` if `test` is empty, else `no`.
IV_DEVICE Interval<float> if_empty(Interval<float> test, Interval<float> yes, Interval<float> no) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .b32 a_5_0;"
  "mov.b32 a_5_0,%6;.reg .b32 a_6_0;mov.b32 a_6_0,%7;.reg .pred p<2>;.reg .b32 r<8>;mov.b32 r1,a_1_0;mov.b32 r2,a_3_0;mov.b32 r3,a_4_0;mov.b32 r4,a_5_0;"
  "mov.b32 r5,a_6_0;setp.nan.f32 p1,r1,r1;selp.b32 r6,r2,r4,p1;selp.b32 r7,r3,r5,p1;mov.b32 %1,r7;mov.b32 %0,r6;}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(test.lo), "f"(test.hi), "f"(yes.lo), "f"(yes.hi), "f"(no.lo), "f"(no.hi));
  return r;
}
IV_DEVICE Interval<double> if_empty(Interval<double> test, Interval<double> yes, Interval<double> no) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .b64 a_5_0;"
  "mov.b64 a_5_0,%6;.reg .b64 a_6_0;mov.b64 a_6_0,%7;.reg .pred p<2>;.reg .b64 rd<8>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_3_0;mov.b64 rd3,a_4_0;mov.b64 rd4,a_5_0;"
  "mov.b64 rd5,a_6_0;setp.nan.f64 p1,rd1,rd1;selp.b64 rd6,rd2,rd4,p1;selp.b64 rd7,rd3,rd5,p1;mov.b64 %1,rd7;mov.b64 %0,rd6;}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(test.lo), "d"(test.hi), "d"(yes.lo), "d"(yes.hi), "d"(no.lo), "d"(no.hi));
  return r;
}

/// The greatest lower bound: `+∞` for the empty set.
IV_DEVICE float inf(Interval<float> x) {
  float r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .pred p<2>;.reg .b32 r<6>;mov.b32 r1,a_1_0;setp.nan.f32 p1,r1,r1;mov.b32 r2,0f00000000;"
  "sub.rn.f32 r3,r2,r1;neg.f32 r4,r3;selp.f32 r5,0f7F800000,r4,p1;mov.b32 %0,r5;}"
  : "=f"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE double inf(Interval<double> x) {
  double r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<2>;.reg .b64 rd<6>;mov.b64 rd1,a_1_0;setp.nan.f64 p1,rd1,rd1;"
  "mov.b64 rd2,0d0000000000000000;sub.rn.f64 rd3,rd2,rd1;neg.f64 rd4,rd3;selp.f64 rd5,0d7FF0000000000000,rd4,p1;mov.b64 %0,rd5;}"
  : "=d"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The least upper bound: `-∞` for the empty set.
IV_DEVICE float sup(Interval<float> x) {
  float r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .pred p<2>;.reg .b32 r<5>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;setp.nan.f32 p1,r1,r1;"
  "add.rn.f32 r3,r2,0f00000000;selp.f32 r4,0fFF800000,r3,p1;mov.b32 %0,r4;}"
  : "=f"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE double sup(Interval<double> x) {
  double r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<2>;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;setp.nan.f64 p1,rd1,rd1;"
  "add.rn.f64 rd3,rd2,0d0000000000000000;selp.f64 rd4,0dFFF0000000000000,rd3,p1;mov.b64 %0,rd4;}"
  : "=d"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The midpoint, rounded to nearest; NaN for the empty set.
IV_DEVICE float mid(Interval<float> x) {
  float r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .pred p<5>;.reg .b32 r<15>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;add.rn.f32 r3,r1,r2;"
  "abs.f32 r4,r3;setp.le.f32 p1,r4,0f7F7FFFFF;mul.rn.f32 r5,r3,0f3F000000;mul.rn.f32 r6,r1,0f3F000000;mul.rn.f32 r7,r2,0f3F000000;add.rn.f32 r8,r6,r7;"
  "selp.f32 r9,r5,r8,p1;neg.f32 r10,r2;setp.eq.f32 p2,r1,r10;setp.gt.f32 p3,r9,0f7F7FFFFF;selp.f32 r11,0f7F7FFFFF,r9,p3;setp.lt.f32 p4,r11,0fFF7FFFFF;"
  "selp.f32 r12,0fFF7FFFFF,r11,p4;add.rn.f32 r13,r12,0f00000000;selp.f32 r14,0f00000000,r13,p2;mov.b32 %0,r14;}"
  : "=f"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE double mid(Interval<double> x) {
  double r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<5>;.reg .b64 rd<15>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;add.rn.f64 rd3,rd1,rd2;"
  "abs.f64 rd4,rd3;setp.le.f64 p1,rd4,0d7FEFFFFFFFFFFFFF;mul.rn.f64 rd5,rd3,0d3FE0000000000000;mul.rn.f64 rd6,rd1,0d3FE0000000000000;"
  "mul.rn.f64 rd7,rd2,0d3FE0000000000000;add.rn.f64 rd8,rd6,rd7;selp.f64 rd9,rd5,rd8,p1;neg.f64 rd10,rd2;setp.eq.f64 p2,rd1,rd10;"
  "setp.gt.f64 p3,rd9,0d7FEFFFFFFFFFFFFF;selp.f64 rd11,0d7FEFFFFFFFFFFFFF,rd9,p3;setp.lt.f64 p4,rd11,0dFFEFFFFFFFFFFFFF;selp.f64 rd12,0dFFEFFFFFFFFFFFFF,rd11,p4;"
  "add.rn.f64 rd13,rd12,0d0000000000000000;selp.f64 rd14,0d0000000000000000,rd13,p2;mov.b64 %0,rd14;}"
  : "=d"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The radius around `mid(x)`, rounded up; NaN for the empty set.
IV_DEVICE float rad(Interval<float> x) {
  float r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .pred p<5>;.reg .b32 r<20>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;add.rn.f32 r3,r1,r2;"
  "abs.f32 r4,r3;setp.le.f32 p1,r4,0f7F7FFFFF;mul.rn.f32 r5,r3,0f3F000000;mul.rn.f32 r6,r1,0f3F000000;mul.rn.f32 r7,r2,0f3F000000;add.rn.f32 r8,r6,r7;"
  "selp.f32 r9,r5,r8,p1;neg.f32 r10,r2;setp.eq.f32 p2,r1,r10;setp.gt.f32 p3,r9,0f7F7FFFFF;selp.f32 r11,0f7F7FFFFF,r9,p3;setp.lt.f32 p4,r11,0fFF7FFFFF;"
  "neg.f32 r12,r11;selp.f32 r13,0f7F7FFFFF,r12,p4;selp.f32 r14,0f80000000,r13,p2;add.rm.f32 r15,r1,r14;add.rp.f32 r16,r2,r14;neg.f32 r17,r15;max.f32 r18,r16,r17;"
  "add.rn.f32 r19,r18,0f00000000;mov.b32 %0,r19;}"
  : "=f"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE double rad(Interval<double> x) {
  double r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<6>;.reg .b64 rd<20>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;add.rn.f64 rd3,rd1,rd2;"
  "abs.f64 rd4,rd3;setp.le.f64 p1,rd4,0d7FEFFFFFFFFFFFFF;mul.rn.f64 rd5,rd3,0d3FE0000000000000;mul.rn.f64 rd6,rd1,0d3FE0000000000000;"
  "mul.rn.f64 rd7,rd2,0d3FE0000000000000;add.rn.f64 rd8,rd6,rd7;selp.f64 rd9,rd5,rd8,p1;neg.f64 rd10,rd2;setp.eq.f64 p2,rd1,rd10;"
  "setp.gt.f64 p3,rd9,0d7FEFFFFFFFFFFFFF;selp.f64 rd11,0d7FEFFFFFFFFFFFFF,rd9,p3;setp.lt.f64 p4,rd11,0dFFEFFFFFFFFFFFFF;neg.f64 rd12,rd11;"
  "selp.f64 rd13,0d7FEFFFFFFFFFFFFF,rd12,p4;selp.f64 rd14,0d8000000000000000,rd13,p2;add.rm.f64 rd15,rd1,rd14;add.rp.f64 rd16,rd2,rd14;neg.f64 rd17,rd15;"
  "setp.lt.f64 p5,rd16,rd17;selp.f64 rd18,rd17,rd16,p5;add.rn.f64 rd19,rd18,0d0000000000000000;mov.b64 %0,rd19;}"
  : "=d"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The width, rounded up; NaN for the empty set.
IV_DEVICE float width(Interval<float> x) {
  float r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 r<6>;mov.b32 r1,a_1_0;xor.b32 r3,r1,-2147483648;mov.b32 r2,a_2_0;"
  "add.rp.f32 r4,r2,r3;add.rn.f32 r5,r4,0f00000000;mov.b32 %0,r5;}"
  : "=f"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE double width(Interval<double> x) {
  double r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 rd<6>;mov.b64 rd1,a_1_0;xor.b64 rd3,rd1,-9223372036854775808;mov.b64 rd2,a_2_0;"
  "add.rp.f64 rd4,rd2,rd3;add.rn.f64 rd5,rd4,0d0000000000000000;mov.b64 %0,rd5;}"
  : "=d"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The largest absolute value; NaN for the empty set.
IV_DEVICE float mag(Interval<float> x) {
  float r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 r<6>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;xor.b32 r3,r1,-2147483648;max.f32 r4,r2,r3;"
  "add.rn.f32 r5,r4,0f00000000;mov.b32 %0,r5;}"
  : "=f"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE double mag(Interval<double> x) {
  double r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<2>;.reg .b64 rd<6>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;"
  "xor.b64 rd3,rd1,-9223372036854775808;setp.lt.f64 p1,rd2,rd3;selp.f64 rd4,rd3,rd2,p1;add.rn.f64 rd5,rd4,0d0000000000000000;mov.b64 %0,rd5;}"
  : "=d"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The smallest absolute value; NaN for the empty set.
IV_DEVICE float mig(Interval<float> x) {
  float r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .pred p<2>;.reg .b32 r<7>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;xor.b32 r3,r2,-2147483648;"
  "max.f32 r4,r1,r3;setp.lt.f32 p1,r4,0f00000000;selp.f32 r5,0f00000000,r4,p1;add.rn.f32 r6,r5,0f00000000;mov.b32 %0,r6;}"
  : "=f"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE double mig(Interval<double> x) {
  double r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<3>;.reg .b64 rd<7>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;"
  "xor.b64 rd3,rd2,-9223372036854775808;setp.lt.f64 p1,rd1,rd3;selp.f64 rd4,rd3,rd1,p1;setp.lt.f64 p2,rd4,0d0000000000000000;"
  "selp.f64 rd5,0d0000000000000000,rd4,p2;add.rn.f64 rd6,rd5,0d0000000000000000;mov.b64 %0,rd6;}"
  : "=d"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// The halves below and above the midpoint.
IV_DEVICE Pair<float> bisect(Interval<float> x) {
  Pair<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%4;.reg .b32 a_2_0;mov.b32 a_2_0,%5;.reg .pred p<5>;.reg .b32 r<15>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;add.rn.f32 r3,r1,r2;"
  "abs.f32 r4,r3;setp.le.f32 p1,r4,0f7F7FFFFF;mul.rn.f32 r5,r3,0f3F000000;mul.rn.f32 r6,r1,0f3F000000;mul.rn.f32 r7,r2,0f3F000000;add.rn.f32 r8,r6,r7;"
  "selp.f32 r9,r5,r8,p1;neg.f32 r10,r2;setp.eq.f32 p2,r1,r10;setp.gt.f32 p3,r9,0f7F7FFFFF;selp.f32 r11,0f7F7FFFFF,r9,p3;setp.lt.f32 p4,r11,0fFF7FFFFF;"
  "selp.f32 r12,0fFF7FFFFF,r11,p4;add.rn.f32 r13,r12,0f00000000;selp.f32 r14,0f00000000,r13,p2;mov.b32 %3,r2;mov.b32 %0,r1;mov.b32 %2,r14;mov.b32 %1,r14;}"
  : "=f"(r.first.lo), "=f"(r.first.hi), "=f"(r.second.lo), "=f"(r.second.hi) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE Pair<double> bisect(Interval<double> x) {
  Pair<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%4;.reg .b64 a_2_0;mov.b64 a_2_0,%5;.reg .pred p<5>;.reg .b64 rd<15>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;add.rn.f64 rd3,rd1,rd2;"
  "abs.f64 rd4,rd3;setp.le.f64 p1,rd4,0d7FEFFFFFFFFFFFFF;mul.rn.f64 rd5,rd3,0d3FE0000000000000;mul.rn.f64 rd6,rd1,0d3FE0000000000000;"
  "mul.rn.f64 rd7,rd2,0d3FE0000000000000;add.rn.f64 rd8,rd6,rd7;selp.f64 rd9,rd5,rd8,p1;neg.f64 rd10,rd2;setp.eq.f64 p2,rd1,rd10;"
  "setp.gt.f64 p3,rd9,0d7FEFFFFFFFFFFFFF;selp.f64 rd11,0d7FEFFFFFFFFFFFFF,rd9,p3;setp.lt.f64 p4,rd11,0dFFEFFFFFFFFFFFFF;selp.f64 rd12,0dFFEFFFFFFFFFFFFF,rd11,p4;"
  "add.rn.f64 rd13,rd12,0d0000000000000000;selp.f64 rd14,0d0000000000000000,rd13,p2;mov.b64 %3,rd2;mov.b64 %0,rd1;mov.b64 %2,rd14;mov.b64 %1,rd14;}"
  : "=d"(r.first.lo), "=d"(r.first.hi), "=d"(r.second.lo), "=d"(r.second.hi) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// `x / y` as two pieces in increasing order; the second is empty if there is no gap.
IV_DEVICE Pair<float> div_to_pair(Interval<float> x, Interval<float> y) {
  Pair<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%4;.reg .b32 a_2_0;mov.b32 a_2_0,%5;.reg .b32 a_3_0;mov.b32 a_3_0,%6;.reg .b32 a_4_0;mov.b32 a_4_0,%7;.reg .pred p<47>;"
  ".reg .b32 r<62>;mov.b32 r6,a_1_0;mov.b32 r7,a_2_0;mov.b32 r8,a_3_0;mov.b32 r9,a_4_0;setp.le.f32 p4,r6,0f00000000;setp.ge.f32 p5,r7,0f00000000;and.pred p6,p4,p5;"
  "setp.le.f32 p7,r8,0f00000000;setp.ge.f32 p8,r9,0f00000000;and.pred p9,p7,p8;setp.lt.f32 p10,r8,0f00000000;setp.gt.f32 p11,r9,0f00000000;and.pred p2,p10,p11;"
  "setp.num.f32 p12,r6,r6;xor.pred p13,p12,p6;neg.f32 r14,r9;neg.f32 r15,r8;setp.le.f32 p14,r9,0f00000000;selp.f32 r1,r14,r8,p14;selp.f32 r16,r15,r9,p14;"
  "neg.f32 r17,r7;neg.f32 r18,r6;selp.f32 r2,r17,r6,p14;selp.f32 r3,r18,r7,p14;abs.f32 r19,r1;setp.ge.f32 p15,r2,0f00000000;selp.f32 r11,r16,r19,p15;"
  "setp.gt.f32 p16,r3,0f00000000;selp.f32 r13,r19,r16,p16;rcp.approx.ftz.f32 r10,r11;neg.f32 r20,r11;fma.rn.f32 r21,r20,r10,0f3F800000;mul.rn.f32 r22,r10,r2;"
  "fma.rn.f32 r23,r20,r22,r2;fma.rn.f32 r24,r23,r10,r22;fma.rn.f32 r25,r20,r24,r2;fma.rm.f32 r56,r25,r10,r24;abs.f32 r26,r2;setp.ge.f32 p17,r26,0f0E000000;"
  "setp.num.f32 p18,r56,r56;and.pred p19,p17,p18;abs.f32 r27,r21;setp.lt.f32 p20,r27,0f36800000;and.pred p21,p20,p19;rcp.approx.ftz.f32 r12,r13;neg.f32 r28,r13;"
  "fma.rn.f32 r29,r28,r12,0f3F800000;mul.rn.f32 r30,r12,r3;fma.rn.f32 r31,r28,r30,r3;fma.rn.f32 r32,r31,r12,r30;fma.rn.f32 r33,r28,r32,r3;"
  "fma.rp.f32 r57,r33,r12,r32;abs.f32 r34,r3;setp.ge.f32 p22,r34,0f0E000000;setp.num.f32 p23,r57,r57;and.pred p24,p22,p23;abs.f32 r35,r29;"
  "setp.lt.f32 p25,r35,0f36800000;and.pred p26,p25,p24;and.pred p27,p21,p26;@p27 bra B2;bra.uni B1;B2:and.pred p1,p6,p9;and.pred p3,p13,p2;"
  "setp.gtu.f32 p28,r1,0f00000000;@p28 bra B4;bra.uni B3;B4:selp.f32 r58,0fFF800000,r56,p1;selp.f32 r59,0f7F800000,r57,p1;mov.b32 r61,2143289344;"
  "mov.b32 r60,0f7FC00000;not.pred p36,p3;@p36 bra B9;setp.gt.f32 p37,r6,0f00000000;selp.f32 r4,r6,r7,p37;selp.f32 r39,r8,r9,p37;rcp.approx.ftz.f32 r38,r39;"
  "neg.f32 r40,r39;fma.rn.f32 r41,r40,r38,0f3F800000;mul.rn.f32 r42,r4,r38;fma.rn.f32 r43,r40,r42,r4;fma.rn.f32 r44,r43,r38,r42;fma.rn.f32 r45,r40,r44,r4;"
  "fma.rp.f32 r59,r45,r38,r44;abs.f32 r5,r4;setp.ge.f32 p38,r5,0f0E000000;setp.num.f32 p39,r59,r59;abs.f32 r46,r41;setp.lt.f32 p40,r46,0f36800000;"
  "and.pred p41,p40,p39;and.pred p42,p38,p41;@p42 bra B7;bra.uni B6;B7:selp.f32 r48,r9,r8,p37;rcp.approx.ftz.f32 r47,r48;neg.f32 r49,r48;"
  "fma.rn.f32 r50,r49,r47,0f3F800000;mul.rn.f32 r51,r4,r47;fma.rn.f32 r52,r49,r51,r4;fma.rn.f32 r53,r52,r47,r51;fma.rn.f32 r54,r49,r53,r4;"
  "fma.rm.f32 r60,r54,r47,r53;setp.num.f32 p43,r60,r60;abs.f32 r55,r50;setp.lt.f32 p44,r55,0f36800000;and.pred p45,p44,p43;and.pred p46,p38,p45;"
  "mov.b32 r61,2139095040;mov.b32 r58,0fFF800000;@p46 bra B9;bra.uni B8;B9:mov.b32 %3,r61;mov.b32 %2,r60;mov.b32 %1,r59;mov.b32 %0,r58;bra Bend;B1:"
  "div.rm.f32 r56,r2,r11;div.rp.f32 r57,r3,r13;bra.uni B2;B3:setp.lt.f32 p29,r6,0f00000000;setp.gt.f32 p30,r7,0f00000000;or.pred p31,p29,p30;and.pred p32,p31,p2;"
  "selp.f32 r36,0fFF800000,r56,p32;selp.f32 r37,0f7F800000,r57,p32;setp.eq.f32 p33,r8,0f00000000;setp.eq.f32 p34,r9,0f00000000;and.pred p35,p33,p34;"
  "selp.f32 r56,0f7FC00000,r36,p35;selp.f32 r57,0f7FC00000,r37,p35;bra.uni B4;B6:div.rp.f32 r59,r4,r39;bra.uni B7;B8:div.rm.f32 r60,r4,r48;bra.uni B9;Bend:}"
  : "=f"(r.first.lo), "=f"(r.first.hi), "=f"(r.second.lo), "=f"(r.second.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Pair<double> div_to_pair(Interval<double> x, Interval<double> y) {
  Pair<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%4;.reg .b64 a_2_0;mov.b64 a_2_0,%5;.reg .b64 a_3_0;mov.b64 a_3_0,%6;.reg .b64 a_4_0;mov.b64 a_4_0,%7;.reg .pred p<47>;"
  ".reg .b64 rd<66>;mov.b64 rd6,a_1_0;mov.b64 rd7,a_2_0;mov.b64 rd8,a_3_0;mov.b64 rd9,a_4_0;setp.le.f64 p4,rd6,0d0000000000000000;"
  "setp.ge.f64 p5,rd7,0d0000000000000000;and.pred p6,p4,p5;setp.le.f64 p7,rd8,0d0000000000000000;setp.ge.f64 p8,rd9,0d0000000000000000;and.pred p9,p7,p8;"
  "setp.lt.f64 p10,rd8,0d0000000000000000;setp.gt.f64 p11,rd9,0d0000000000000000;and.pred p2,p10,p11;setp.num.f64 p12,rd6,rd6;xor.pred p13,p12,p6;neg.f64 rd14,rd9;"
  "neg.f64 rd15,rd8;setp.le.f64 p14,rd9,0d0000000000000000;selp.f64 rd1,rd14,rd8,p14;selp.f64 rd16,rd15,rd9,p14;neg.f64 rd17,rd7;neg.f64 rd18,rd6;"
  "selp.f64 rd2,rd17,rd6,p14;selp.f64 rd3,rd18,rd7,p14;abs.f64 rd19,rd1;setp.ge.f64 p15,rd2,0d0000000000000000;selp.f64 rd11,rd16,rd19,p15;"
  "setp.gt.f64 p16,rd3,0d0000000000000000;selp.f64 rd13,rd19,rd16,p16;rcp.approx.ftz.f64 rd10,rd11;neg.f64 rd20,rd11;fma.rn.f64 rd21,rd20,rd10,0d3FF0000000000000;"
  "fma.rn.f64 rd22,rd10,rd21,rd10;mul.rn.f64 rd23,rd2,rd22;fma.rn.f64 rd24,rd20,rd23,rd2;fma.rn.f64 rd25,rd24,rd22,rd23;fma.rn.f64 rd26,rd20,rd25,rd2;"
  "fma.rm.f64 rd60,rd26,rd22,rd25;abs.f64 rd27,rd2;setp.ge.f64 p17,rd27,0d0390000000000000;setp.num.f64 p18,rd60,rd60;and.pred p19,p17,p18;abs.f64 rd28,rd21;"
  "setp.lt.f64 p20,rd28,0d3ED0000000000000;and.pred p21,p20,p19;rcp.approx.ftz.f64 rd12,rd13;neg.f64 rd29,rd13;fma.rn.f64 rd30,rd29,rd12,0d3FF0000000000000;"
  "fma.rn.f64 rd31,rd12,rd30,rd12;mul.rn.f64 rd32,rd3,rd31;fma.rn.f64 rd33,rd29,rd32,rd3;fma.rn.f64 rd34,rd33,rd31,rd32;fma.rn.f64 rd35,rd29,rd34,rd3;"
  "fma.rp.f64 rd61,rd35,rd31,rd34;abs.f64 rd36,rd3;setp.ge.f64 p22,rd36,0d0390000000000000;setp.num.f64 p23,rd61,rd61;and.pred p24,p22,p23;abs.f64 rd37,rd30;"
  "setp.lt.f64 p25,rd37,0d3ED0000000000000;and.pred p26,p25,p24;and.pred p27,p21,p26;@p27 bra B2;bra.uni B1;B2:and.pred p1,p6,p9;and.pred p3,p13,p2;"
  "setp.gtu.f64 p28,rd1,0d0000000000000000;@p28 bra B4;bra.uni B3;B4:selp.f64 rd62,0dFFF0000000000000,rd60,p1;selp.f64 rd63,0d7FF0000000000000,rd61,p1;"
  "mov.b64 rd65,9221120237041090560;mov.b64 rd64,0d7FF8000000000000;not.pred p36,p3;@p36 bra B9;setp.gt.f64 p37,rd6,0d0000000000000000;selp.f64 rd4,rd6,rd7,p37;"
  "selp.f64 rd41,rd8,rd9,p37;rcp.approx.ftz.f64 rd40,rd41;neg.f64 rd42,rd41;fma.rn.f64 rd43,rd42,rd40,0d3FF0000000000000;fma.rn.f64 rd44,rd40,rd43,rd40;"
  "mul.rn.f64 rd45,rd4,rd44;fma.rn.f64 rd46,rd42,rd45,rd4;fma.rn.f64 rd47,rd46,rd44,rd45;fma.rn.f64 rd48,rd42,rd47,rd4;fma.rp.f64 rd63,rd48,rd44,rd47;"
  "abs.f64 rd5,rd4;setp.ge.f64 p38,rd5,0d0390000000000000;setp.num.f64 p39,rd63,rd63;abs.f64 rd49,rd43;setp.lt.f64 p40,rd49,0d3ED0000000000000;"
  "and.pred p41,p40,p39;and.pred p42,p38,p41;@p42 bra B7;bra.uni B6;B7:selp.f64 rd51,rd9,rd8,p37;rcp.approx.ftz.f64 rd50,rd51;neg.f64 rd52,rd51;"
  "fma.rn.f64 rd53,rd52,rd50,0d3FF0000000000000;fma.rn.f64 rd54,rd50,rd53,rd50;mul.rn.f64 rd55,rd4,rd54;fma.rn.f64 rd56,rd52,rd55,rd4;"
  "fma.rn.f64 rd57,rd56,rd54,rd55;fma.rn.f64 rd58,rd52,rd57,rd4;fma.rm.f64 rd64,rd58,rd54,rd57;setp.num.f64 p43,rd64,rd64;abs.f64 rd59,rd53;"
  "setp.lt.f64 p44,rd59,0d3ED0000000000000;and.pred p45,p44,p43;and.pred p46,p38,p45;mov.b64 rd65,9218868437227405312;mov.b64 rd62,0dFFF0000000000000;@p46 bra B9;"
  "bra.uni B8;B9:mov.b64 %3,rd65;mov.b64 %2,rd64;mov.b64 %1,rd63;mov.b64 %0,rd62;bra Bend;B1:div.rm.f64 rd60,rd2,rd11;div.rp.f64 rd61,rd3,rd13;bra.uni B2;B3:"
  "setp.lt.f64 p29,rd6,0d0000000000000000;setp.gt.f64 p30,rd7,0d0000000000000000;or.pred p31,p29,p30;and.pred p32,p31,p2;selp.f64 rd38,0dFFF0000000000000,rd60,p32;"
  "selp.f64 rd39,0d7FF0000000000000,rd61,p32;setp.eq.f64 p33,rd8,0d0000000000000000;setp.eq.f64 p34,rd9,0d0000000000000000;and.pred p35,p33,p34;"
  "selp.f64 rd60,0d7FF8000000000000,rd38,p35;selp.f64 rd61,0d7FF8000000000000,rd39,p35;bra.uni B4;B6:div.rp.f64 rd63,rd4,rd41;bra.uni B7;B8:"
  "div.rm.f64 rd64,rd4,rd51;bra.uni B9;Bend:}"
  : "=d"(r.first.lo), "=d"(r.first.hi), "=d"(r.second.lo), "=d"(r.second.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// `sin(x)` and `cos(x)`, which share most of their work.
IV_DEVICE Pair<float> sin_cos(Interval<float> x) {
  Pair<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%4;.reg .b32 a_2_0;mov.b32 a_2_0,%5;.reg .b64 table8;cvta.to.global.u64 table8,%6;.reg .b64 table10;"
  "cvta.to.global.u64 table10,%7;.reg .pred p<24>;.reg .b32 r<183>;.reg .b64 rd<10>;mov.b32 r3,a_1_0;mov.b32 r4,a_2_0;fma.rn.f32 r5,r3,0f40A2F983,0f4B400000;"
  "add.rn.f32 r181,r5,0fCB400000;fma.rn.f32 r6,r181,0fBE490FDB,r3;mul.rn.f32 r7,r181,0f31BBBD2E;add.rn.f32 r175,r6,r7;sub.rn.f32 r8,r6,r175;"
  "fma.rn.f32 r9,r181,0f31BBBD2E,r8;fma.rn.f32 r176,r181,0f25772CED,r9;fma.rn.f32 r10,r4,0f40A2F983,0f4B400000;add.rn.f32 r182,r10,0fCB400000;"
  "fma.rn.f32 r11,r182,0fBE490FDB,r4;mul.rn.f32 r12,r182,0f31BBBD2E;add.rn.f32 r177,r11,r12;sub.rn.f32 r13,r11,r177;fma.rn.f32 r14,r182,0f31BBBD2E,r13;"
  "fma.rn.f32 r178,r182,0f25772CED,r14;setp.lt.f32 p3,r3,0fC6800000;setp.gt.f32 p4,r4,0f46800000;or.pred p5,p3,p4;@p5 bra B2;abs.f32 r180,r4;abs.f32 r179,r3;B11:"
  "add.rn.f32 r32,r181,0f4B400000;and.b32 r33,r32,15;mul.wide.u32 rd1,r33,4;mov.b64 rd2,table8;add.s64 rd3,rd2,rd1;ld.global.nc.b32 r34,[rd3];"
  "ld.global.nc.b32 r35,[rd3+64];ld.global.nc.b32 r36,[rd3+128];ld.global.nc.b32 r37,[rd3+192];mul.rn.f32 r38,r175,r175;fma.rn.f32 r39,r38,0f3C087C5D,0fBE2AAAAA;"
  "fma.rn.f32 r40,r38,0f3D2A9698,0fBEFFFFFE;add.rn.f32 r41,r182,0f4B400000;and.b32 r42,r41,15;mul.wide.u32 rd4,r42,4;add.s64 rd5,rd2,rd4;"
  "ld.global.nc.b32 r43,[rd5];ld.global.nc.b32 r44,[rd5+64];ld.global.nc.b32 r45,[rd5+128];ld.global.nc.b32 r46,[rd5+192];mul.rn.f32 r47,r177,r177;"
  "fma.rn.f32 r48,r47,0f3C087C5D,0fBE2AAAAA;fma.rn.f32 r49,r47,0f3D2A9698,0fBEFFFFFE;add.rn.f32 r50,r181,0f4B400008;and.b32 r51,r50,15;mul.wide.u32 rd6,r51,4;"
  "add.s64 rd7,rd2,rd6;ld.global.nc.b32 r52,[rd7];ld.global.nc.b32 r53,[rd7+64];ld.global.nc.b32 r54,[rd7+128];ld.global.nc.b32 r55,[rd7+192];"
  "add.rn.f32 r56,r182,0f4B400008;and.b32 r57,r56,15;mul.wide.u32 rd8,r57,4;add.s64 rd9,rd2,rd8;ld.global.nc.b32 r58,[rd9];ld.global.nc.b32 r59,[rd9+64];"
  "ld.global.nc.b32 r60,[rd9+128];ld.global.nc.b32 r61,[rd9+192];mul.rn.f32 r62,r177,r47;fma.rn.f32 r63,r62,r48,r178;shl.b32 r64,r50,27;"
  "and.b32 r65,r64,-2147483648;mul.rn.f32 r66,r38,r40;mul.rn.f32 r67,r175,r38;fma.rn.f32 r68,r67,r39,r176;fma.rn.f32 r69,r54,r175,r52;sub.rn.f32 r70,r52,r69;"
  "fma.rn.f32 r71,r54,r175,r70;add.rn.f32 r72,r53,r71;fma.rn.f32 r73,r55,r175,r72;fma.rn.f32 r74,r54,r68,r73;fma.rn.f32 r75,r52,r66,r74;xor.b32 r76,r65,r75;"
  "xor.b32 r77,r65,r69;setp.lt.f32 p12,r177,0f00000000;selp.f32 r78,0fBD000000,0f3D000000,p12;fma.rn.f32 r79,r182,0f3D800000,r78;add.rn.f32 r80,r79,0f4B400000;"
  "setp.lt.f32 p13,r175,0f00000000;selp.f32 r81,0fBD000000,0f3D000000,p13;fma.rn.f32 r82,r181,0f3D800000,r81;add.rn.f32 r83,r82,0f4B400000;sub.rn.f32 r84,r80,r83;"
  "setp.gt.f32 p14,r84,0f00000000;and.b32 r85,r83,1;setp.ne.b32 p15,r85,0;shl.b32 r86,r32,27;and.b32 r87,r86,-2147483648;fma.rn.f32 r88,r36,r175,r34;"
  "xor.b32 r89,r87,r88;abs.f32 r90,r89;mov.b32 r91,0f31BC6A7F;mul.rp.f32 r92,r90,r91;sub.rn.f32 r93,r34,r88;fma.rn.f32 r94,r36,r175,r93;add.rn.f32 r95,r35,r94;"
  "fma.rn.f32 r96,r37,r175,r95;fma.rn.f32 r97,r36,r68,r96;fma.rn.f32 r98,r34,r66,r97;xor.b32 r99,r87,r98;add.rn.f32 r100,r92,r99;add.rp.f32 r101,r89,r100;"
  "shl.b32 r102,r41,27;and.b32 r103,r102,-2147483648;fma.rn.f32 r104,r45,r177,r43;xor.b32 r105,r103,r104;abs.f32 r106,r105;mul.rp.f32 r107,r106,r91;"
  "mul.rn.f32 r108,r47,r49;sub.rn.f32 r109,r43,r104;fma.rn.f32 r110,r45,r177,r109;add.rn.f32 r111,r44,r110;fma.rn.f32 r112,r46,r177,r111;"
  "fma.rn.f32 r113,r45,r63,r112;fma.rn.f32 r114,r43,r108,r113;xor.b32 r115,r103,r114;add.rn.f32 r116,r107,r115;add.rp.f32 r117,r105,r116;max.f32 r118,r101,r117;"
  "setp.gt.f32 p16,r118,0f3F800000;setp.gt.f32 p17,r84,0f3F800000;sub.rn.f32 r119,r99,r92;add.rm.f32 r120,r89,r119;sub.rn.f32 r121,r115,r107;"
  "add.rm.f32 r122,r105,r121;min.f32 r123,r120,r122;setp.lt.f32 p18,r123,0fBF800000;fma.rn.f32 r124,r60,r177,r58;sub.rn.f32 r125,r58,r124;"
  "fma.rn.f32 r126,r60,r177,r125;add.rn.f32 r127,r59,r126;fma.rn.f32 r128,r61,r177,r127;fma.rn.f32 r129,r60,r63,r128;fma.rn.f32 r130,r58,r108,r129;"
  "shl.b32 r131,r56,27;and.b32 r132,r131,-2147483648;xor.b32 r133,r132,r124;xor.b32 r134,r132,r130;abs.f32 r135,r77;mul.rp.f32 r136,r135,r91;abs.f32 r137,r133;"
  "mul.rp.f32 r138,r137,r91;min.f32 r139,r136,r179;min.f32 r140,r138,r180;sub.rn.f32 r141,r76,r139;add.rm.f32 r142,r77,r141;sub.rn.f32 r143,r134,r140;"
  "add.rm.f32 r144,r133,r143;min.f32 r145,r142,r144;add.rn.f32 r146,r139,r76;add.rp.f32 r147,r77,r146;add.rn.f32 r148,r140,r134;add.rp.f32 r149,r133,r148;"
  "max.f32 r150,r147,r149;selp.f32 r151,0f3EF00000,0f3F080000,p13;fma.rn.f32 r152,r181,0f3D800000,r151;add.rn.f32 r153,r152,0f4B400000;"
  "selp.f32 r154,0f3EF00000,0f3F080000,p12;fma.rn.f32 r155,r182,0f3D800000,r154;add.rn.f32 r156,r155,0f4B400000;sub.rn.f32 r157,r156,r153;and.b32 r158,r153,1;"
  "setp.ne.b32 p19,r158,0;setp.gt.f32 p20,r157,0f00000000;setp.gt.f32 p21,r157,0f3F800000;setp.lt.f32 p22,r145,0fBF800000;setp.gt.f32 p23,r150,0f3F800000;"
  "selp.b32 r159,-1082130432,r123,p18;selp.b32 r160,-1082130432,r159,p14;selp.b32 r161,r160,r159,p15;selp.b32 r162,-1082130432,r161,p17;"
  "selp.b32 r163,1065353216,r118,p16;selp.b32 r164,r163,1065353216,p15;selp.b32 r165,r164,r163,p14;selp.b32 r166,1065353216,r165,p17;"
  "selp.b32 r167,-1082130432,r145,p22;selp.b32 r168,-1082130432,r167,p20;selp.b32 r169,r168,r167,p19;selp.b32 r170,-1082130432,r169,p21;"
  "selp.b32 r171,1065353216,r150,p23;selp.b32 r172,r171,1065353216,p19;selp.b32 r173,r172,r171,p20;selp.b32 r174,1065353216,r173,p21;mov.b32 %3,r174;"
  "mov.b32 %2,r170;mov.b32 %1,r166;mov.b32 %0,r162;bra Bend;B2:sub.rn.f32 r15,r4,r3;mul.rn.f32 r1,r15,0f40A2F983;setp.lt.f32 p6,r1,0f42200000;abs.f32 r179,r3;"
  "setp.gt.f32 p7,r179,0f46800000;and.pred p1,p7,p6;not.pred p8,p1;@p8 bra B4;bra.uni B3;B4:@p8 bra B6;bra.uni B5;B6:and.b32 r18,r176,31;or.b32 r19,r18,1262485504;"
  "add.rn.f32 r20,r19,0fCB400000;abs.f32 r180,r4;setp.gt.f32 p9,r180,0f46800000;and.pred p2,p9,p6;not.pred p10,p2;@p10 bra B8;bra.uni B7;B8:"
  "selp.f32 r2,r20,r181,p1;@p10 bra B10;bra.uni B9;B10:and.b32 r23,r178,31;or.b32 r24,r23,1262485504;add.rn.f32 r25,r24,0fCB400000;selp.f32 r26,r25,r182,p2;"
  "sub.rn.f32 r27,r2,r26;add.rn.f32 r28,r1,r27;mul.rn.f32 r29,r28,0f3D000000;cvt.rni.f32.f32 r30,r29;fma.rn.f32 r31,r30,0f42000000,r26;"
  "setp.ge.f32 p11,r1,0f42200000;selp.f32 r181,0f00000000,r2,p11;selp.f32 r175,0f00000000,r175,p11;selp.f32 r176,0f80000000,r176,p11;"
  "selp.f32 r182,0f42200000,r31,p11;selp.f32 r177,0f00000000,r177,p11;selp.f32 r178,0f80000000,r178,p11;bra.uni B11;B3:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;"
  "mov.b32 call9_1_0,r3;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r175,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r16,part;}}bra.uni B4;B5:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r3;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r17,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r176,part;}}bra.uni B6;B7:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r4;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r177,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r21,part;}}bra.uni B8;B9:{.reg .b32 call9_1_0;.reg .b64 call9_0_0;mov.b32 call9_1_0,r4;"
  IV_call9
  "{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,0;cvt.u32.u32 r22,part;}{.reg .b64 part;mov.b64 part,call9_0_0;shr.b64 part,part,32;"
  "cvt.u32.u32 r178,part;}}bra.uni B10;Bend:}"
  : "=f"(r.first.lo), "=f"(r.first.hi), "=f"(r.second.lo), "=f"(r.second.hi) : "f"(x.lo), "f"(x.hi), "l"(detail::table8()), "l"(detail::table10()));
  return r;
}
IV_DEVICE Pair<double> sin_cos(Interval<double> x) {
  Pair<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%4;.reg .b64 a_2_0;mov.b64 a_2_0,%5;.reg .b64 table11;cvta.to.global.u64 table11,%6;.reg .b64 table10;"
  "cvta.to.global.u64 table10,%7;.reg .pred p<30>;.reg .b64 rd<200>;mov.b64 rd3,a_1_0;mov.b64 rd4,a_2_0;fma.rn.f64 rd5,rd3,0d40145F306DC9C883,0d4338000000000000;"
  "add.rn.f64 rd198,rd5,0dC338000000000000;fma.rn.f64 rd6,rd198,0dBFC921FB54442D18,rd3;mul.rn.f64 rd7,rd198,0dBC61A62633145C07;add.rn.f64 rd192,rd6,rd7;"
  "sub.rn.f64 rd8,rd6,rd192;fma.rn.f64 rd9,rd198,0dBC61A62633145C07,rd8;fma.rn.f64 rd193,rd198,0d38EF1976B7ED8FBC,rd9;"
  "fma.rn.f64 rd10,rd4,0d40145F306DC9C883,0d4338000000000000;add.rn.f64 rd199,rd10,0dC338000000000000;fma.rn.f64 rd11,rd199,0dBFC921FB54442D18,rd4;"
  "mul.rn.f64 rd12,rd199,0dBC61A62633145C07;add.rn.f64 rd194,rd11,rd12;sub.rn.f64 rd13,rd11,rd194;fma.rn.f64 rd14,rd199,0dBC61A62633145C07,rd13;"
  "fma.rn.f64 rd195,rd199,0d38EF1976B7ED8FBC,rd14;setp.lt.f64 p3,rd3,0dC230000000000000;setp.gt.f64 p4,rd4,0d4230000000000000;or.pred p5,p3,p4;@p5 bra B2;"
  "abs.f64 rd197,rd4;abs.f64 rd196,rd3;B11:add.rn.f64 rd32,rd198,0d4338000000000000;and.b64 rd33,rd32,15;shl.b64 rd34,rd33,3;mov.b64 rd35,table11;"
  "add.s64 rd36,rd35,rd34;ld.global.nc.b64 rd37,[rd36];ld.global.nc.b64 rd38,[rd36+128];ld.global.nc.b64 rd39,[rd36+256];ld.global.nc.b64 rd40,[rd36+384];"
  "mul.rn.f64 rd41,rd192,rd192;add.rn.f64 rd42,rd199,0d4338000000000000;and.b64 rd43,rd42,15;shl.b64 rd44,rd43,3;add.s64 rd45,rd35,rd44;"
  "ld.global.nc.b64 rd46,[rd45];ld.global.nc.b64 rd47,[rd45+128];ld.global.nc.b64 rd48,[rd45+256];ld.global.nc.b64 rd49,[rd45+384];mul.rn.f64 rd50,rd194,rd194;"
  "add.rn.f64 rd51,rd198,0d4338000000000008;and.b64 rd52,rd51,15;shl.b64 rd53,rd52,3;add.s64 rd54,rd35,rd53;ld.global.nc.b64 rd55,[rd54];"
  "ld.global.nc.b64 rd56,[rd54+128];ld.global.nc.b64 rd57,[rd54+256];ld.global.nc.b64 rd58,[rd54+384];add.rn.f64 rd59,rd199,0d4338000000000008;"
  "and.b64 rd60,rd59,15;shl.b64 rd61,rd60,3;add.s64 rd62,rd35,rd61;ld.global.nc.b64 rd63,[rd62];ld.global.nc.b64 rd64,[rd62+128];ld.global.nc.b64 rd65,[rd62+256];"
  "ld.global.nc.b64 rd66,[rd62+384];fma.rn.f64 rd67,rd50,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd68,rd67,rd50,0d3FA555555554F671;"
  "fma.rn.f64 rd69,rd68,rd50,0dBFDFFFFFFFFFFFFD;fma.rn.f64 rd70,rd50,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd71,rd70,rd50,0d3F8111111110F58E;"
  "fma.rn.f64 rd72,rd71,rd50,0dBFC5555555555555;fma.rn.f64 rd73,rd41,0d3EF9FFE182DBFF11,0dBF56C16C083F9658;fma.rn.f64 rd74,rd73,rd41,0d3FA555555554F671;"
  "fma.rn.f64 rd75,rd74,rd41,0dBFDFFFFFFFFFFFFD;fma.rn.f64 rd76,rd41,0d3EC71CAC76A94E38,0dBF2A01A0108C2788;fma.rn.f64 rd77,rd76,rd41,0d3F8111111110F58E;"
  "fma.rn.f64 rd78,rd77,rd41,0dBFC5555555555555;mul.rn.f64 rd79,rd194,rd50;fma.rn.f64 rd80,rd79,rd72,rd195;shl.b64 rd81,rd51,59;"
  "and.b64 rd82,rd81,-9223372036854775808;mul.rn.f64 rd83,rd41,rd75;mul.rn.f64 rd84,rd192,rd41;fma.rn.f64 rd85,rd84,rd78,rd193;fma.rn.f64 rd86,rd57,rd192,rd55;"
  "sub.rn.f64 rd87,rd55,rd86;fma.rn.f64 rd88,rd57,rd192,rd87;add.rn.f64 rd89,rd56,rd88;fma.rn.f64 rd90,rd58,rd192,rd89;fma.rn.f64 rd91,rd57,rd85,rd90;"
  "fma.rn.f64 rd92,rd55,rd83,rd91;xor.b64 rd93,rd82,rd92;xor.b64 rd94,rd82,rd86;setp.lt.f64 p12,rd194,0d0000000000000000;"
  "selp.f64 rd95,0dBFA0000000000000,0d3FA0000000000000,p12;fma.rn.f64 rd96,rd199,0d3FB0000000000000,rd95;add.rn.f64 rd97,rd96,0d4338000000000000;"
  "setp.lt.f64 p13,rd192,0d0000000000000000;selp.f64 rd98,0dBFA0000000000000,0d3FA0000000000000,p13;fma.rn.f64 rd99,rd198,0d3FB0000000000000,rd98;"
  "add.rn.f64 rd100,rd99,0d4338000000000000;sub.rn.f64 rd101,rd97,rd100;setp.gt.f64 p14,rd101,0d0000000000000000;and.b64 rd102,rd100,1;setp.ne.b64 p15,rd102,0;"
  "shl.b64 rd103,rd32,59;and.b64 rd104,rd103,-9223372036854775808;fma.rn.f64 rd105,rd39,rd192,rd37;xor.b64 rd106,rd104,rd105;abs.f64 rd107,rd106;"
  "mov.b64 rd108,0d3C678D4FDF3B645A;mul.rp.f64 rd109,rd107,rd108;sub.rn.f64 rd110,rd37,rd105;fma.rn.f64 rd111,rd39,rd192,rd110;add.rn.f64 rd112,rd38,rd111;"
  "fma.rn.f64 rd113,rd40,rd192,rd112;fma.rn.f64 rd114,rd39,rd85,rd113;fma.rn.f64 rd115,rd37,rd83,rd114;xor.b64 rd116,rd104,rd115;add.rn.f64 rd117,rd109,rd116;"
  "add.rp.f64 rd118,rd106,rd117;shl.b64 rd119,rd42,59;and.b64 rd120,rd119,-9223372036854775808;fma.rn.f64 rd121,rd48,rd194,rd46;xor.b64 rd122,rd120,rd121;"
  "abs.f64 rd123,rd122;mul.rp.f64 rd124,rd123,rd108;mul.rn.f64 rd125,rd50,rd69;sub.rn.f64 rd126,rd46,rd121;fma.rn.f64 rd127,rd48,rd194,rd126;"
  "add.rn.f64 rd128,rd47,rd127;fma.rn.f64 rd129,rd49,rd194,rd128;fma.rn.f64 rd130,rd48,rd80,rd129;fma.rn.f64 rd131,rd46,rd125,rd130;xor.b64 rd132,rd120,rd131;"
  "add.rn.f64 rd133,rd124,rd132;add.rp.f64 rd134,rd122,rd133;setp.lt.f64 p16,rd118,rd134;selp.f64 rd135,rd134,rd118,p16;setp.gt.f64 p17,rd135,0d3FF0000000000000;"
  "setp.gt.f64 p18,rd101,0d3FF0000000000000;sub.rn.f64 rd136,rd132,rd124;add.rm.f64 rd137,rd122,rd136;sub.rn.f64 rd138,rd116,rd109;add.rm.f64 rd139,rd106,rd138;"
  "setp.lt.f64 p19,rd137,rd139;selp.f64 rd140,rd137,rd139,p19;setp.lt.f64 p20,rd140,0dBFF0000000000000;fma.rn.f64 rd141,rd65,rd194,rd63;"
  "sub.rn.f64 rd142,rd63,rd141;fma.rn.f64 rd143,rd65,rd194,rd142;add.rn.f64 rd144,rd64,rd143;fma.rn.f64 rd145,rd66,rd194,rd144;fma.rn.f64 rd146,rd65,rd80,rd145;"
  "fma.rn.f64 rd147,rd63,rd125,rd146;shl.b64 rd148,rd59,59;and.b64 rd149,rd148,-9223372036854775808;xor.b64 rd150,rd149,rd141;xor.b64 rd151,rd149,rd147;"
  "abs.f64 rd152,rd94;mul.rp.f64 rd153,rd152,rd108;abs.f64 rd154,rd150;mul.rp.f64 rd155,rd154,rd108;setp.lt.f64 p21,rd196,rd153;selp.f64 rd156,rd196,rd153,p21;"
  "setp.lt.f64 p22,rd197,rd155;selp.f64 rd157,rd197,rd155,p22;sub.rn.f64 rd158,rd93,rd156;add.rm.f64 rd159,rd94,rd158;sub.rn.f64 rd160,rd151,rd157;"
  "add.rm.f64 rd161,rd150,rd160;setp.lt.f64 p23,rd161,rd159;selp.f64 rd162,rd161,rd159,p23;add.rn.f64 rd163,rd156,rd93;add.rp.f64 rd164,rd94,rd163;"
  "add.rn.f64 rd165,rd157,rd151;add.rp.f64 rd166,rd150,rd165;setp.lt.f64 p24,rd164,rd166;selp.f64 rd167,rd166,rd164,p24;"
  "selp.f64 rd168,0d3FDE000000000000,0d3FE1000000000000,p13;fma.rn.f64 rd169,rd198,0d3FB0000000000000,rd168;add.rn.f64 rd170,rd169,0d4338000000000000;"
  "selp.f64 rd171,0d3FDE000000000000,0d3FE1000000000000,p12;fma.rn.f64 rd172,rd199,0d3FB0000000000000,rd171;add.rn.f64 rd173,rd172,0d4338000000000000;"
  "sub.rn.f64 rd174,rd173,rd170;and.b64 rd175,rd170,1;setp.ne.b64 p25,rd175,0;setp.gt.f64 p26,rd174,0d0000000000000000;setp.gt.f64 p27,rd174,0d3FF0000000000000;"
  "setp.lt.f64 p28,rd162,0dBFF0000000000000;setp.gt.f64 p29,rd167,0d3FF0000000000000;selp.b64 rd176,-4616189618054758400,rd140,p20;"
  "selp.b64 rd177,-4616189618054758400,rd176,p14;selp.b64 rd178,rd177,rd176,p15;selp.b64 rd179,-4616189618054758400,rd178,p18;"
  "selp.b64 rd180,4607182418800017408,rd135,p17;selp.b64 rd181,rd180,4607182418800017408,p15;selp.b64 rd182,rd181,rd180,p14;"
  "selp.b64 rd183,4607182418800017408,rd182,p18;selp.b64 rd184,-4616189618054758400,rd162,p28;selp.b64 rd185,-4616189618054758400,rd184,p26;"
  "selp.b64 rd186,rd185,rd184,p25;selp.b64 rd187,-4616189618054758400,rd186,p27;selp.b64 rd188,4607182418800017408,rd167,p29;"
  "selp.b64 rd189,rd188,4607182418800017408,p25;selp.b64 rd190,rd189,rd188,p26;selp.b64 rd191,4607182418800017408,rd190,p27;mov.b64 %3,rd191;mov.b64 %2,rd187;"
  "mov.b64 %1,rd183;mov.b64 %0,rd179;bra Bend;B2:sub.rn.f64 rd15,rd4,rd3;mul.rn.f64 rd1,rd15,0d40145F306DC9C883;setp.lt.f64 p6,rd1,0d4044000000000000;"
  "abs.f64 rd196,rd3;setp.gt.f64 p7,rd196,0d4230000000000000;and.pred p1,p7,p6;not.pred p8,p1;@p8 bra B4;bra.uni B3;B4:@p8 bra B6;bra.uni B5;B6:"
  "and.b64 rd18,rd193,31;or.b64 rd19,rd18,4843621399236968448;add.rn.f64 rd20,rd19,0dC338000000000000;abs.f64 rd197,rd4;setp.gt.f64 p9,rd197,0d4230000000000000;"
  "and.pred p2,p9,p6;not.pred p10,p2;@p10 bra B8;bra.uni B7;B8:selp.f64 rd2,rd20,rd198,p1;@p10 bra B10;bra.uni B9;B10:and.b64 rd23,rd195,31;"
  "or.b64 rd24,rd23,4843621399236968448;add.rn.f64 rd25,rd24,0dC338000000000000;selp.f64 rd26,rd25,rd199,p2;sub.rn.f64 rd27,rd2,rd26;add.rn.f64 rd28,rd1,rd27;"
  "mul.rn.f64 rd29,rd28,0d3FA0000000000000;cvt.rni.f64.f64 rd30,rd29;fma.rn.f64 rd31,rd30,0d4040000000000000,rd26;setp.ge.f64 p11,rd1,0d4044000000000000;"
  "selp.f64 rd198,0d0000000000000000,rd2,p11;selp.f64 rd192,0d0000000000000000,rd192,p11;selp.f64 rd193,0d8000000000000000,rd193,p11;"
  "selp.f64 rd199,0d4044000000000000,rd31,p11;selp.f64 rd194,0d0000000000000000,rd194,p11;selp.f64 rd195,0d8000000000000000,rd195,p11;bra.uni B11;B3:{"
  ".reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd3;"
  IV_call12
  "mov.b64 rd192,call12_0_0;mov.b64 rd16,call12_0_1;}bra.uni B4;B5:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd3;"
  IV_call12
  "mov.b64 rd17,call12_0_0;mov.b64 rd193,call12_0_1;}bra.uni B6;B7:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd4;"
  IV_call12
  "mov.b64 rd194,call12_0_0;mov.b64 rd21,call12_0_1;}bra.uni B8;B9:{.reg .b64 call12_1_0;.reg .b64 call12_0_0,call12_0_1;mov.b64 call12_1_0,rd4;"
  IV_call12
  "mov.b64 rd22,call12_0_0;mov.b64 rd195,call12_0_1;}bra.uni B10;Bend:}"
  : "=d"(r.first.lo), "=d"(r.first.hi), "=d"(r.second.lo), "=d"(r.second.hi) : "d"(x.lo), "d"(x.hi), "l"(detail::table11()), "l"(detail::table10()));
  return r;
}

/// The tightest `z` for which `y + z` contains `x`.
IV_DEVICE Interval<float> cancel_minus(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<25>;"
  ".reg .b32 r<46>;mov.b32 r4,a_1_0;mov.b32 r5,a_2_0;mov.b32 r6,a_3_0;mov.b32 r7,a_4_0;setp.nan.f32 p1,r4,r4;setp.equ.f32 p23,r6,0fFF800000;"
  "setp.equ.f32 p24,r7,0f7F800000;@p1 bra B5;B1:setp.equ.f32 p4,r4,0fFF800000;setp.equ.f32 p5,r5,0f7F800000;or.pred p6,p4,p5;or.pred p7,p6,p23;or.pred p8,p7,p24;"
  "mov.b32 r45,-8388608;mov.b32 r44,2139095040;@p8 bra B7;abs.f32 r8,r5;abs.f32 r9,r4;setp.ge.f32 p9,r8,r9;neg.f32 r10,r4;selp.f32 r11,r5,r10,p9;"
  "selp.f32 r12,r10,r5,p9;sub.rn.f32 r43,r5,r4;sub.rn.f32 r13,r43,r11;sub.rn.f32 r42,r12,r13;abs.f32 r1,r7;abs.f32 r2,r6;setp.ge.f32 p10,r1,r2;neg.f32 r3,r6;"
  "selp.f32 r14,r7,r3,p10;selp.f32 r15,r3,r7,p10;sub.rn.f32 r41,r7,r6;sub.rn.f32 r16,r41,r14;sub.rn.f32 r40,r15,r16;abs.f32 r17,r43;"
  "setp.neu.f32 p11,r17,0f7F800000;abs.f32 r18,r41;setp.neu.f32 p12,r18,0f7F800000;or.pred p13,p11,p12;@p13 bra B4;mul.rn.f32 r19,r5,0f3F000000;"
  "mul.rn.f32 r20,r4,0f3F000000;abs.f32 r21,r19;abs.f32 r22,r20;setp.ge.f32 p14,r21,r22;neg.f32 r23,r20;selp.f32 r24,r19,r23,p14;selp.f32 r25,r23,r19,p14;"
  "sub.rn.f32 r43,r19,r20;sub.rn.f32 r26,r43,r24;sub.rn.f32 r42,r25,r26;mul.rn.f32 r27,r7,0f3F000000;mul.rn.f32 r28,r6,0f3F000000;abs.f32 r29,r27;abs.f32 r30,r28;"
  "setp.ge.f32 p15,r29,r30;neg.f32 r31,r28;selp.f32 r32,r27,r31,p15;selp.f32 r33,r31,r27,p15;sub.rn.f32 r41,r27,r28;sub.rn.f32 r34,r41,r32;sub.rn.f32 r40,r33,r34;"
  "B4:setp.eq.f32 p16,r43,r41;setp.lt.f32 p17,r43,r41;setp.lt.f32 p18,r42,r40;and.pred p19,p16,p18;or.pred p20,p19,p17;setp.le.f32 p21,r2,0f7F7FFFFF;"
  "selp.f32 r35,r3,0fFFC00000,p21;add.rm.f32 r36,r4,r35;setp.le.f32 p22,r1,0f7F7FFFFF;neg.f32 r37,r7;selp.f32 r38,r37,0fFFC00000,p22;add.rp.f32 r39,r5,r38;"
  "selp.b32 r45,-8388608,r36,p20;selp.b32 r44,2139095040,r39,p20;B7:mov.b32 %1,r44;mov.b32 %0,r45;bra Bend;B5:setp.nan.f32 p2,r6,r6;mov.b32 r44,2143289344;"
  "mov.b32 r45,r44;@p2 bra B7;or.pred p3,p23,p24;mov.b32 r45,r44;@p3 bra B1;bra.uni B7;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> cancel_minus(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<25>;"
  ".reg .b64 rd<46>;mov.b64 rd4,a_1_0;mov.b64 rd5,a_2_0;mov.b64 rd6,a_3_0;mov.b64 rd7,a_4_0;setp.nan.f64 p1,rd4,rd4;setp.equ.f64 p23,rd6,0dFFF0000000000000;"
  "setp.equ.f64 p24,rd7,0d7FF0000000000000;@p1 bra B5;B1:setp.equ.f64 p4,rd4,0dFFF0000000000000;setp.equ.f64 p5,rd5,0d7FF0000000000000;or.pred p6,p4,p5;"
  "or.pred p7,p6,p23;or.pred p8,p7,p24;mov.b64 rd45,-4503599627370496;mov.b64 rd44,9218868437227405312;@p8 bra B7;abs.f64 rd8,rd5;abs.f64 rd9,rd4;"
  "setp.ge.f64 p9,rd8,rd9;neg.f64 rd10,rd4;selp.f64 rd11,rd5,rd10,p9;selp.f64 rd12,rd10,rd5,p9;sub.rn.f64 rd43,rd5,rd4;sub.rn.f64 rd13,rd43,rd11;"
  "sub.rn.f64 rd42,rd12,rd13;abs.f64 rd1,rd7;abs.f64 rd2,rd6;setp.ge.f64 p10,rd1,rd2;neg.f64 rd3,rd6;selp.f64 rd14,rd7,rd3,p10;selp.f64 rd15,rd3,rd7,p10;"
  "sub.rn.f64 rd41,rd7,rd6;sub.rn.f64 rd16,rd41,rd14;sub.rn.f64 rd40,rd15,rd16;abs.f64 rd17,rd43;setp.neu.f64 p11,rd17,0d7FF0000000000000;abs.f64 rd18,rd41;"
  "setp.neu.f64 p12,rd18,0d7FF0000000000000;or.pred p13,p11,p12;@p13 bra B4;mul.rn.f64 rd19,rd5,0d3FE0000000000000;mul.rn.f64 rd20,rd4,0d3FE0000000000000;"
  "abs.f64 rd21,rd19;abs.f64 rd22,rd20;setp.ge.f64 p14,rd21,rd22;neg.f64 rd23,rd20;selp.f64 rd24,rd19,rd23,p14;selp.f64 rd25,rd23,rd19,p14;"
  "sub.rn.f64 rd43,rd19,rd20;sub.rn.f64 rd26,rd43,rd24;sub.rn.f64 rd42,rd25,rd26;mul.rn.f64 rd27,rd7,0d3FE0000000000000;mul.rn.f64 rd28,rd6,0d3FE0000000000000;"
  "abs.f64 rd29,rd27;abs.f64 rd30,rd28;setp.ge.f64 p15,rd29,rd30;neg.f64 rd31,rd28;selp.f64 rd32,rd27,rd31,p15;selp.f64 rd33,rd31,rd27,p15;"
  "sub.rn.f64 rd41,rd27,rd28;sub.rn.f64 rd34,rd41,rd32;sub.rn.f64 rd40,rd33,rd34;B4:setp.eq.f64 p16,rd43,rd41;setp.lt.f64 p17,rd43,rd41;setp.lt.f64 p18,rd42,rd40;"
  "and.pred p19,p16,p18;or.pred p20,p19,p17;setp.le.f64 p21,rd2,0d7FEFFFFFFFFFFFFF;selp.f64 rd35,rd3,0dFFF8000000000000,p21;add.rm.f64 rd36,rd4,rd35;"
  "setp.le.f64 p22,rd1,0d7FEFFFFFFFFFFFFF;neg.f64 rd37,rd7;selp.f64 rd38,rd37,0dFFF8000000000000,p22;add.rp.f64 rd39,rd5,rd38;"
  "selp.b64 rd45,-4503599627370496,rd36,p20;selp.b64 rd44,9218868437227405312,rd39,p20;B7:mov.b64 %1,rd44;mov.b64 %0,rd45;bra Bend;B5:setp.nan.f64 p2,rd6,rd6;"
  "mov.b64 rd44,9221120237041090560;mov.b64 rd45,rd44;@p2 bra B7;or.pred p3,p23,p24;mov.b64 rd45,rd44;@p3 bra B1;bra.uni B7;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// `cancel_minus(x, -y)`.
IV_DEVICE Interval<float> cancel_plus(Interval<float> x, Interval<float> y) {
  Interval<float> r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%2;.reg .b32 a_2_0;mov.b32 a_2_0,%3;.reg .b32 a_3_0;mov.b32 a_3_0,%4;.reg .b32 a_4_0;mov.b32 a_4_0,%5;.reg .pred p<25>;"
  ".reg .b32 r<45>;mov.b32 r4,a_3_0;mov.b32 r5,a_4_0;mov.b32 r6,a_1_0;mov.b32 r7,a_2_0;setp.nan.f32 p1,r6,r6;setp.equ.f32 p23,r5,0f7F800000;"
  "setp.equ.f32 p24,r4,0fFF800000;@p1 bra B5;B1:setp.equ.f32 p4,r6,0fFF800000;setp.equ.f32 p5,r7,0f7F800000;or.pred p6,p4,p5;or.pred p7,p6,p23;or.pred p8,p24,p7;"
  "mov.b32 r44,-8388608;mov.b32 r43,2139095040;@p8 bra B7;neg.f32 r1,r4;abs.f32 r8,r7;abs.f32 r9,r6;setp.ge.f32 p9,r8,r9;neg.f32 r10,r6;selp.f32 r11,r7,r10,p9;"
  "selp.f32 r12,r10,r7,p9;sub.rn.f32 r42,r7,r6;sub.rn.f32 r13,r42,r11;sub.rn.f32 r41,r12,r13;abs.f32 r2,r4;abs.f32 r3,r5;setp.ge.f32 p10,r2,r3;"
  "selp.f32 r14,r1,r5,p10;selp.f32 r15,r5,r1,p10;sub.rn.f32 r40,r5,r4;sub.rn.f32 r16,r40,r14;sub.rn.f32 r39,r15,r16;abs.f32 r17,r42;"
  "setp.neu.f32 p11,r17,0f7F800000;abs.f32 r18,r40;setp.neu.f32 p12,r18,0f7F800000;or.pred p13,p11,p12;@p13 bra B4;mul.rn.f32 r19,r7,0f3F000000;"
  "mul.rn.f32 r20,r6,0f3F000000;abs.f32 r21,r19;abs.f32 r22,r20;setp.ge.f32 p14,r21,r22;neg.f32 r23,r20;selp.f32 r24,r19,r23,p14;selp.f32 r25,r23,r19,p14;"
  "sub.rn.f32 r42,r19,r20;sub.rn.f32 r26,r42,r24;sub.rn.f32 r41,r25,r26;mul.rn.f32 r27,r4,0fBF000000;mul.rn.f32 r28,r5,0fBF000000;abs.f32 r29,r27;abs.f32 r30,r28;"
  "setp.ge.f32 p15,r29,r30;neg.f32 r31,r28;selp.f32 r32,r27,r31,p15;selp.f32 r33,r31,r27,p15;sub.rn.f32 r40,r27,r28;sub.rn.f32 r34,r40,r32;sub.rn.f32 r39,r33,r34;"
  "B4:setp.eq.f32 p16,r42,r40;setp.lt.f32 p17,r42,r40;setp.lt.f32 p18,r41,r39;and.pred p19,p16,p18;or.pred p20,p19,p17;setp.le.f32 p21,r3,0f7F7FFFFF;"
  "selp.f32 r35,r5,0fFFC00000,p21;add.rm.f32 r36,r6,r35;setp.le.f32 p22,r2,0f7F7FFFFF;selp.f32 r37,r4,0fFFC00000,p22;add.rp.f32 r38,r7,r37;"
  "selp.b32 r44,-8388608,r36,p20;selp.b32 r43,2139095040,r38,p20;B7:mov.b32 %1,r43;mov.b32 %0,r44;bra Bend;B5:setp.nan.f32 p2,r5,r5;mov.b32 r43,2143289344;"
  "mov.b32 r44,r43;@p2 bra B7;or.pred p3,p24,p23;mov.b32 r44,r43;@p3 bra B1;bra.uni B7;Bend:}"
  : "=f"(r.lo), "=f"(r.hi) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE Interval<double> cancel_plus(Interval<double> x, Interval<double> y) {
  Interval<double> r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%2;.reg .b64 a_2_0;mov.b64 a_2_0,%3;.reg .b64 a_3_0;mov.b64 a_3_0,%4;.reg .b64 a_4_0;mov.b64 a_4_0,%5;.reg .pred p<25>;"
  ".reg .b64 rd<45>;mov.b64 rd4,a_3_0;mov.b64 rd5,a_4_0;mov.b64 rd6,a_1_0;mov.b64 rd7,a_2_0;setp.nan.f64 p1,rd6,rd6;setp.equ.f64 p23,rd5,0d7FF0000000000000;"
  "setp.equ.f64 p24,rd4,0dFFF0000000000000;@p1 bra B5;B1:setp.equ.f64 p4,rd6,0dFFF0000000000000;setp.equ.f64 p5,rd7,0d7FF0000000000000;or.pred p6,p4,p5;"
  "or.pred p7,p6,p23;or.pred p8,p24,p7;mov.b64 rd44,-4503599627370496;mov.b64 rd43,9218868437227405312;@p8 bra B7;neg.f64 rd1,rd4;abs.f64 rd8,rd7;abs.f64 rd9,rd6;"
  "setp.ge.f64 p9,rd8,rd9;neg.f64 rd10,rd6;selp.f64 rd11,rd7,rd10,p9;selp.f64 rd12,rd10,rd7,p9;sub.rn.f64 rd42,rd7,rd6;sub.rn.f64 rd13,rd42,rd11;"
  "sub.rn.f64 rd41,rd12,rd13;abs.f64 rd2,rd4;abs.f64 rd3,rd5;setp.ge.f64 p10,rd2,rd3;selp.f64 rd14,rd1,rd5,p10;selp.f64 rd15,rd5,rd1,p10;sub.rn.f64 rd40,rd5,rd4;"
  "sub.rn.f64 rd16,rd40,rd14;sub.rn.f64 rd39,rd15,rd16;abs.f64 rd17,rd42;setp.neu.f64 p11,rd17,0d7FF0000000000000;abs.f64 rd18,rd40;"
  "setp.neu.f64 p12,rd18,0d7FF0000000000000;or.pred p13,p11,p12;@p13 bra B4;mul.rn.f64 rd19,rd7,0d3FE0000000000000;mul.rn.f64 rd20,rd6,0d3FE0000000000000;"
  "abs.f64 rd21,rd19;abs.f64 rd22,rd20;setp.ge.f64 p14,rd21,rd22;neg.f64 rd23,rd20;selp.f64 rd24,rd19,rd23,p14;selp.f64 rd25,rd23,rd19,p14;"
  "sub.rn.f64 rd42,rd19,rd20;sub.rn.f64 rd26,rd42,rd24;sub.rn.f64 rd41,rd25,rd26;mul.rn.f64 rd27,rd4,0dBFE0000000000000;mul.rn.f64 rd28,rd5,0dBFE0000000000000;"
  "abs.f64 rd29,rd27;abs.f64 rd30,rd28;setp.ge.f64 p15,rd29,rd30;neg.f64 rd31,rd28;selp.f64 rd32,rd27,rd31,p15;selp.f64 rd33,rd31,rd27,p15;"
  "sub.rn.f64 rd40,rd27,rd28;sub.rn.f64 rd34,rd40,rd32;sub.rn.f64 rd39,rd33,rd34;B4:setp.eq.f64 p16,rd42,rd40;setp.lt.f64 p17,rd42,rd40;setp.lt.f64 p18,rd41,rd39;"
  "and.pred p19,p16,p18;or.pred p20,p19,p17;setp.le.f64 p21,rd3,0d7FEFFFFFFFFFFFFF;selp.f64 rd35,rd5,0dFFF8000000000000,p21;add.rm.f64 rd36,rd6,rd35;"
  "setp.le.f64 p22,rd2,0d7FEFFFFFFFFFFFFF;selp.f64 rd37,rd4,0dFFF8000000000000,p22;add.rp.f64 rd38,rd7,rd37;selp.b64 rd44,-4503599627370496,rd36,p20;"
  "selp.b64 rd43,9218868437227405312,rd38,p20;B7:mov.b64 %1,rd43;mov.b64 %0,rd44;bra Bend;B5:setp.nan.f64 p2,rd5,rd5;mov.b64 rd43,9221120237041090560;"
  "mov.b64 rd44,rd43;@p2 bra B7;or.pred p3,p24,p23;mov.b64 rd44,rd43;@p3 bra B1;bra.uni B7;Bend:}"
  : "=d"(r.lo), "=d"(r.hi) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether it holds no number.
IV_DEVICE bool is_empty(Interval<float> x) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .pred p<2>;.reg .b32 r<3>;mov.b32 r1,a_1_0;setp.nan.f32 p1,r1,r1;selp.b32 r2,1,0,p1;"
  "mov.b32 %0,r2;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE bool is_empty(Interval<double> x) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<2>;.reg .b32 r<2>;.reg .b64 rd<2>;mov.b64 rd1,a_1_0;setp.nan.f64 p1,rd1,rd1;"
  "selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// Whether it is the real line.
IV_DEVICE bool is_entire(Interval<float> x) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .pred p<4>;.reg .b32 r<4>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;"
  "setp.eq.f32 p1,r1,0fFF800000;setp.eq.f32 p2,r2,0f7F800000;and.pred p3,p1,p2;selp.b32 r3,1,0,p3;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE bool is_entire(Interval<double> x) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<4>;.reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;"
  "setp.eq.f64 p1,rd1,0dFFF0000000000000;setp.eq.f64 p2,rd2,0d7FF0000000000000;and.pred p3,p1,p2;selp.b32 r1,1,0,p3;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// Whether it is bounded and not empty.
IV_DEVICE bool is_common(Interval<float> x) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .pred p<4>;.reg .b32 r<4>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;"
  "setp.ne.f32 p1,r1,0fFF800000;setp.ne.f32 p2,r2,0f7F800000;and.pred p3,p1,p2;selp.b32 r3,1,0,p3;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE bool is_common(Interval<double> x) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<4>;.reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;"
  "setp.ne.f64 p1,rd1,0dFFF0000000000000;setp.ne.f64 p2,rd2,0d7FF0000000000000;and.pred p3,p1,p2;selp.b32 r1,1,0,p3;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// Whether it holds exactly one number.
IV_DEVICE bool is_singleton(Interval<float> x) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .pred p<2>;.reg .b32 r<4>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;setp.eq.f32 p1,r1,r2;"
  "selp.b32 r3,1,0,p1;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi));
  return r;
}
IV_DEVICE bool is_singleton(Interval<double> x) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .pred p<2>;.reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;"
  "setp.eq.f64 p1,rd1,rd2;selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi));
  return r;
}

/// Whether `x` holds the number `y`, or all of a `y` that is not empty.
IV_DEVICE bool contains(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<5>;"
  ".reg .b32 r<6>;mov.b32 r1,a_3_0;setp.nan.f32 p1,r1,r1;mov.pred p4,0;@p1 bra B2;mov.b32 r2,a_4_0;mov.b32 r3,a_2_0;mov.b32 r4,a_1_0;setp.le.f32 p2,r4,r1;"
  "setp.le.f32 p3,r2,r3;and.pred p4,p2,p3;B2:selp.b32 r5,1,0,p4;mov.b32 %0,r5;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool contains(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<5>;"
  ".reg .b32 r<2>;.reg .b64 rd<5>;mov.b64 rd1,a_3_0;setp.nan.f64 p1,rd1,rd1;mov.pred p4,0;@p1 bra B2;mov.b64 rd2,a_4_0;mov.b64 rd3,a_2_0;mov.b64 rd4,a_1_0;"
  "setp.le.f64 p2,rd4,rd1;setp.le.f64 p3,rd2,rd3;and.pred p4,p2,p3;B2:selp.b32 r1,1,0,p4;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether they are the same set.
IV_DEVICE bool equal(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<6>;"
  ".reg .b32 r<6>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;setp.eq.f32 p1,r1,r3;setp.eq.f32 p2,r2,r4;and.pred p3,p1,p2;mov.pred p5,-1;"
  "@p3 bra B3;setp.num.f32 p4,r1,r1;mov.pred p5,0;@p4 bra B3;bra.uni B2;B3:selp.b32 r5,1,0,p5;mov.b32 %0,r5;bra Bend;B2:setp.nan.f32 p5,r3,r3;bra.uni B3;Bend:}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool equal(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<6>;"
  ".reg .b32 r<2>;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;setp.eq.f64 p1,rd1,rd3;setp.eq.f64 p2,rd2,rd4;"
  "and.pred p3,p1,p2;mov.pred p5,-1;@p3 bra B3;setp.num.f64 p4,rd1,rd1;mov.pred p5,0;@p4 bra B3;bra.uni B2;B3:selp.b32 r1,1,0,p5;mov.b32 %0,r1;bra Bend;B2:"
  "setp.nan.f64 p5,rd3,rd3;bra.uni B3;Bend:}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether every point of `x` is in `y`.
IV_DEVICE bool subset(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<4>;"
  ".reg .b32 r<6>;mov.b32 r1,a_1_0;setp.nan.f32 p1,r1,r1;mov.pred p3,-1;@p1 bra B3;mov.b32 r2,a_3_0;setp.gtu.f32 p2,r2,r1;mov.pred p3,0;@p2 bra B3;"
  "mov.b32 r4,a_4_0;mov.b32 r3,a_2_0;setp.le.f32 p3,r3,r4;B3:selp.b32 r5,1,0,p3;mov.b32 %0,r5;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool subset(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<4>;"
  ".reg .b32 r<2>;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;setp.nan.f64 p1,rd1,rd1;mov.pred p3,-1;@p1 bra B3;mov.b64 rd2,a_3_0;setp.gtu.f64 p2,rd2,rd1;mov.pred p3,0;"
  "@p2 bra B3;mov.b64 rd4,a_4_0;mov.b64 rd3,a_2_0;setp.le.f64 p3,rd3,rd4;B3:selp.b32 r1,1,0,p3;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether every point of `x` is in the interior of `y`.
IV_DEVICE bool interior(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<10>;"
  ".reg .b32 r<8>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;setp.nan.f32 p2,r1,r1;mov.pred p1,-1;mov.pred p9,p1;@p2 bra B6;"
  "setp.lt.f32 p3,r3,r1;@p3 bra B3;setp.neu.f32 p4,r3,r1;abs.f32 r5,r3;setp.neu.f32 p5,r5,0f7F800000;or.pred p6,p4,p5;mov.pred p9,0;@p6 bra B6;B3:"
  "setp.lt.f32 p7,r2,r4;mov.pred p9,p1;@p7 bra B6;setp.neu.f32 p8,r2,r4;mov.pred p9,0;@p8 bra B6;abs.f32 r6,r2;setp.eq.f32 p9,r6,0f7F800000;B6:selp.b32 r7,1,0,p9;"
  "mov.b32 %0,r7;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool interior(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<10>;"
  ".reg .b32 r<2>;.reg .b64 rd<7>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;setp.nan.f64 p2,rd1,rd1;mov.pred p1,-1;mov.pred p9,p1;"
  "@p2 bra B6;setp.lt.f64 p3,rd3,rd1;@p3 bra B3;setp.neu.f64 p4,rd3,rd1;abs.f64 rd5,rd3;setp.neu.f64 p5,rd5,0d7FF0000000000000;or.pred p6,p4,p5;mov.pred p9,0;"
  "@p6 bra B6;B3:setp.lt.f64 p7,rd2,rd4;mov.pred p9,p1;@p7 bra B6;setp.neu.f64 p8,rd2,rd4;mov.pred p9,0;@p8 bra B6;abs.f64 rd6,rd2;"
  "setp.eq.f64 p9,rd6,0d7FF0000000000000;B6:selp.b32 r1,1,0,p9;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether they share no point.
IV_DEVICE bool disjoint(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<4>;"
  ".reg .b32 r<6>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;setp.gtu.f32 p1,r1,r4;setp.gtu.f32 p2,r3,r2;or.pred p3,p1,p2;"
  "selp.b32 r5,1,0,p3;mov.b32 %0,r5;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool disjoint(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<4>;"
  ".reg .b32 r<2>;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;setp.gtu.f64 p1,rd1,rd4;setp.gtu.f64 p2,rd3,rd2;"
  "or.pred p3,p1,p2;selp.b32 r1,1,0,p3;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x < y` for some pair of their points.
IV_DEVICE bool possibly_lt(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<4>;mov.b32 r1,a_1_0;mov.b32 r2,a_4_0;setp.lt.f32 p1,r1,r2;selp.b32 r3,1,0,p1;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool possibly_lt(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_4_0;setp.lt.f64 p1,rd1,rd2;selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x <= y` for some pair of their points.
IV_DEVICE bool possibly_le(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<4>;mov.b32 r1,a_1_0;mov.b32 r2,a_4_0;setp.le.f32 p1,r1,r2;selp.b32 r3,1,0,p1;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool possibly_le(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_4_0;setp.le.f64 p1,rd1,rd2;selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x > y` for some pair of their points.
IV_DEVICE bool possibly_gt(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<4>;mov.b32 r1,a_2_0;mov.b32 r2,a_3_0;setp.lt.f32 p1,r2,r1;selp.b32 r3,1,0,p1;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool possibly_gt(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_2_0;mov.b64 rd2,a_3_0;setp.lt.f64 p1,rd2,rd1;selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x >= y` for some pair of their points.
IV_DEVICE bool possibly_ge(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<4>;mov.b32 r1,a_2_0;mov.b32 r2,a_3_0;setp.le.f32 p1,r2,r1;selp.b32 r3,1,0,p1;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool possibly_ge(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_2_0;mov.b64 rd2,a_3_0;setp.le.f64 p1,rd2,rd1;selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x == y` for some pair of their points.
IV_DEVICE bool possibly_eq(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<4>;"
  ".reg .b32 r<6>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;setp.le.f32 p1,r1,r4;setp.le.f32 p2,r3,r2;and.pred p3,p1,p2;"
  "selp.b32 r5,1,0,p3;mov.b32 %0,r5;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool possibly_eq(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<4>;"
  ".reg .b32 r<2>;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;setp.le.f64 p1,rd1,rd4;setp.le.f64 p2,rd3,rd2;"
  "and.pred p3,p1,p2;selp.b32 r1,1,0,p3;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x < y` for every pair of their points.
IV_DEVICE bool certainly_lt(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<4>;mov.b32 r1,a_2_0;mov.b32 r2,a_3_0;setp.gtu.f32 p1,r2,r1;selp.b32 r3,1,0,p1;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool certainly_lt(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_2_0;mov.b64 rd2,a_3_0;setp.gtu.f64 p1,rd2,rd1;selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x <= y` for every pair of their points.
IV_DEVICE bool certainly_le(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<4>;mov.b32 r1,a_2_0;mov.b32 r2,a_3_0;setp.geu.f32 p1,r2,r1;selp.b32 r3,1,0,p1;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool certainly_le(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_2_0;mov.b64 rd2,a_3_0;setp.geu.f64 p1,rd2,rd1;selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x > y` for every pair of their points.
IV_DEVICE bool certainly_gt(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<4>;mov.b32 r1,a_1_0;mov.b32 r2,a_4_0;setp.gtu.f32 p1,r1,r2;selp.b32 r3,1,0,p1;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool certainly_gt(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_4_0;setp.gtu.f64 p1,rd1,rd2;selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x >= y` for every pair of their points.
IV_DEVICE bool certainly_ge(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<4>;mov.b32 r1,a_1_0;mov.b32 r2,a_4_0;setp.geu.f32 p1,r1,r2;selp.b32 r3,1,0,p1;mov.b32 %0,r3;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool certainly_ge(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<2>;"
  ".reg .b32 r<2>;.reg .b64 rd<3>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_4_0;setp.geu.f64 p1,rd1,rd2;selp.b32 r1,1,0,p1;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

/// Whether `x == y` for every pair of their points.
IV_DEVICE bool certainly_eq(Interval<float> x, Interval<float> y) {
  int r;
  asm("{.reg .b32 a_1_0;mov.b32 a_1_0,%1;.reg .b32 a_2_0;mov.b32 a_2_0,%2;.reg .b32 a_3_0;mov.b32 a_3_0,%3;.reg .b32 a_4_0;mov.b32 a_4_0,%4;.reg .pred p<4>;"
  ".reg .b32 r<6>;mov.b32 r1,a_1_0;mov.b32 r2,a_2_0;mov.b32 r3,a_3_0;mov.b32 r4,a_4_0;setp.geu.f32 p1,r3,r2;setp.geu.f32 p2,r1,r4;and.pred p3,p1,p2;"
  "selp.b32 r5,1,0,p3;mov.b32 %0,r5;}"
  : "=r"(r) : "f"(x.lo), "f"(x.hi), "f"(y.lo), "f"(y.hi));
  return r;
}
IV_DEVICE bool certainly_eq(Interval<double> x, Interval<double> y) {
  int r;
  asm("{.reg .b64 a_1_0;mov.b64 a_1_0,%1;.reg .b64 a_2_0;mov.b64 a_2_0,%2;.reg .b64 a_3_0;mov.b64 a_3_0,%3;.reg .b64 a_4_0;mov.b64 a_4_0,%4;.reg .pred p<4>;"
  ".reg .b32 r<2>;.reg .b64 rd<5>;mov.b64 rd1,a_1_0;mov.b64 rd2,a_2_0;mov.b64 rd3,a_3_0;mov.b64 rd4,a_4_0;setp.geu.f64 p1,rd3,rd2;setp.geu.f64 p2,rd1,rd4;"
  "and.pred p3,p1,p2;selp.b32 r1,1,0,p3;mov.b32 %0,r1;}"
  : "=r"(r) : "d"(x.lo), "d"(x.hi), "d"(y.lo), "d"(y.hi));
  return r;
}

#undef IV_call12
#undef IV_call2
#undef IV_call5
#undef IV_call9

/// With an integer exponent this is `pown`, which is defined for negative bases.
template <class T, class N, class = detail::Exact<N>, detail::If<detail::integral<N>> = 0>
IV_DEVICE Interval<T> pow(Interval<T> x, N n) { return pown(x, n); }

#define IV_OPERATOR(op, function, by_number, number_first)                                       \
  template <class T, class U> IV_DEVICE auto operator op(Interval<T> x, Interval<U> y) {         \
    return function(x, y);                                                                       \
  }                                                                                              \
  template <class T, class N, class = detail::Exact<N>>                                          \
  IV_DEVICE Interval<T> operator op(Interval<T> x, N y) { return by_number(x, Interval<T>(y)); } \
  template <class T, class N, class = detail::Exact<N>>                                          \
  IV_DEVICE Interval<T> operator op(N x, Interval<T> y) { return number_first; }                 \
  template <class T, class Y> IV_DEVICE Interval<T>& operator op##=(Interval<T>& x, Y y) {       \
    return x = Interval<T>(x op y);                                                              \
  }

IV_OPERATOR(+, add, add, y + x)
IV_OPERATOR(-, sub, sub, Interval<T>(x) - y)
IV_OPERATOR(*, mul, detail::mul_by_number, y * x)
IV_OPERATOR(/, div, detail::div_by_number, Interval<T>(x) / y)

template <class T> IV_DEVICE Interval<T> operator+(Interval<T> x) { return x; }
template <class T> IV_DEVICE Interval<T> operator-(Interval<T> x) { return neg(x); }

/// Equality of sets. There is no `<`: use `certainly_lt` or `possibly_lt`.
template <class T, class U> IV_DEVICE bool operator==(Interval<T> x, Interval<U> y) {
  return equal(x, y);
}
template <class T, class U> IV_DEVICE bool operator!=(Interval<T> x, Interval<U> y) {
  return !equal(x, y);
}

}  // namespace iv

#undef IV_OPERATOR
#undef IV_DEVICE
#endif
