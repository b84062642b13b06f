"""What runs on the vehicle: bundles, engines and the path from camera frame to result."""
