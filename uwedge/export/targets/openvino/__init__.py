"""Rewrites that the `intel` target applies while lowering, to fill OpenVINO's vector lanes."""
