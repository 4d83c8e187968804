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

// @steps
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
// @constants

// Where a function takes several intervals, all but one may be numbers. The widest interval gives
// the type of the result.

// @functions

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
