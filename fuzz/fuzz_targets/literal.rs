//! Any text gives an error, or a valid interval that survives printing and agrees with `std`.

#![no_main]

use interval_core::{Decorated, Interval};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some((lower, upper)) = text.split_once(',')
        && let Ok(apart) = Interval::<f64>::parse_bounds(lower, upper)
    {
        assert!(apart.is_empty() || format!("[{text}]").parse() == Ok(apart) || text.len() > 4000);
    }
    let Ok(decorated) = text.parse::<Decorated>() else {
        assert!(text.parse::<Interval>().is_err());
        return;
    };
    let x = decorated.interval();
    assert!(x.is_empty() || Interval::new(x.inf(), x.sup()).is_ok());
    assert_eq!(format!("{decorated:x}").parse(), Ok(decorated));
    assert!(x.subset(x.to_string().parse().unwrap()));
    if let Ok(nearest) = text.parse::<f64>() {
        assert!(x.inf() <= nearest && nearest <= x.sup() && x.sup() <= x.inf().next_up());
    }
});
