//! The numbers that a setting's slider can give.

use crate::project::{Setting, SettingValue};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    low: f64,
    high: f64,
    step: f64,
    is_whole: bool,
}

impl Scale {
    /// An end that the rule leaves open is guessed from the default. `None` if it is no number.
    pub fn of(setting: &Setting) -> Option<Self> {
        let (default, value) = (setting.default.as_number()?, setting.value.as_number()?);
        let is_whole = matches!(setting.default, SettingValue::Integer(_));
        let reach = (default.abs() * 4.0).max(if is_whole { 10.0 } else { 1.0 });
        let low = setting.min.unwrap_or(if default < 0.0 { -reach } else { 0.0 }.min(value));
        let high = setting.max.unwrap_or(reach.max(value));
        let power_of_ten = |steps: f64| 10f64.powf(((high - low) / steps).log10().floor());
        Some(match is_whole {
            true => {
                let step = power_of_ten(500.0).max(1.0);
                Self { low: low.ceil(), high: high.floor(), step, is_whole }
            }
            false => Self { low, high, step: power_of_ten(20.0).max(1e-9), is_whole },
        })
    }

    /// From 0 at the low end to 1 at the high.
    pub fn fraction_of(self, value: &SettingValue) -> f32 {
        let fraction = (value.as_number().unwrap_or(self.low) - self.low) / (self.high - self.low);
        if fraction.is_finite() {
            fraction.clamp(0.0, 1.0).powf(self.curve().recip()) as f32
        } else {
            0.0
        }
    }

    pub fn value_at(self, fraction: f32) -> SettingValue {
        self.nearest(self.low + (self.high - self.low) * f64::from(fraction).powf(self.curve()))
    }

    pub fn stepped(self, value: &SettingValue, steps: i32) -> SettingValue {
        self.nearest(value.as_number().unwrap_or(self.low) + self.step * f64::from(steps))
    }

    /// A long range gives more of the track to its small numbers, which are the ones most wanted.
    fn curve(self) -> f64 {
        if self.low >= 0.0 && self.high - self.low >= 50.0 { 2.0 } else { 1.0 }
    }

    fn nearest(self, number: f64) -> SettingValue {
        // Dividing by 10 gives 0.3, where multiplying by 0.1 gives 0.30000000000000004.
        let steps = (number / self.step).round();
        let on_step =
            if self.step < 1.0 { steps / self.step.recip().round() } else { steps * self.step };
        // Adding 0 turns -0 into 0.
        let number = on_step.max(self.low).min(self.high) + 0.0;
        match self.is_whole {
            true => SettingValue::Integer(number as i64),
            false => SettingValue::Number(number),
        }
    }
}
