//! Generates, mutates and shrinks register descriptions to test reginc.
