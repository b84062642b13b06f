"""A ROS 2 node that enhances `image` and publishes it as `image_enhanced`. It needs no cv_bridge.

python examples/ros2_node.py --ros-args -p bundle:=uwnet-pi -r image:=/camera/image_raw

The message conversion is tested on serialized messages. `main` has not run under rclpy.
"""

import array
import contextlib

import cv2
import numpy as np

from uwedge import Enhancer, UwedgeError
from uwedge.video import VideoEnhancer

# Bytes per pixel, and the conversion to BGR. OpenCV names a Bayer pattern by its second row.
ENCODINGS = {
    "bgr8": (3, None),
    "rgb8": (3, cv2.COLOR_RGB2BGR),
    "bgra8": (4, cv2.COLOR_BGRA2BGR),
    "rgba8": (4, cv2.COLOR_RGBA2BGR),
    "mono8": (1, cv2.COLOR_GRAY2BGR),
    "uyvy": (2, cv2.COLOR_YUV2BGR_UYVY),
    "yuv422": (2, cv2.COLOR_YUV2BGR_UYVY),
    "yuyv": (2, cv2.COLOR_YUV2BGR_YUY2),
    "yuv422_yuy2": (2, cv2.COLOR_YUV2BGR_YUY2),
    "bayer_rggb8": (1, cv2.COLOR_BayerBG2BGR),
    "bayer_bggr8": (1, cv2.COLOR_BayerRG2BGR),
    "bayer_gbrg8": (1, cv2.COLOR_BayerGR2BGR),
    "bayer_grbg8": (1, cv2.COLOR_BayerGB2BGR),
}


def to_frame(message):
    """A sensor_msgs/Image as HxWx3 uint8 BGR. Rows may be padded to `step` bytes."""
    if message.encoding not in ENCODINGS:
        raise UwedgeError(
            f"The image is {message.encoding!r}. Set the camera to one of {', '.join(ENCODINGS)}."
        )
    depth, conversion = ENCODINGS[message.encoding]
    data, row = np.frombuffer(message.data, np.uint8), message.width * depth
    if not 0 < row <= message.step or not 0 < data.size == message.height * message.step:
        raise UwedgeError(
            f"A {message.width}x{message.height} image with a step of {message.step} cannot be "
            f"{data.size} bytes. Check the camera's driver."
        )
    pixels = data.reshape(-1, message.step)[:, :row].reshape(message.height, -1, depth)
    return pixels if conversion is None else cv2.cvtColor(pixels, conversion)


def enhance_message(message, video):
    """The fields of the enhanced image. It keeps the header, and is rgb8 if the input is."""
    stamp = message.header.stamp
    clear = video(to_frame(message), stamp.sec + stamp.nanosec / 1e9 or None)
    rgb = message.encoding == "rgb8"
    pixels = cv2.cvtColor(clear, cv2.COLOR_BGR2RGB) if rgb else clear
    return {
        "header": message.header,
        "height": clear.shape[0],
        "width": clear.shape[1],
        "encoding": "rgb8" if rgb else "bgr8",
        "is_bigendian": 0,
        "step": 3 * clear.shape[1],
        # rclpy takes this type as it is, and would check any other byte by byte.
        "data": array.array("B", pixels.tobytes()),
    }


def main():
    import rclpy
    from rclpy.executors import ExternalShutdownException
    from rclpy.qos import QoSProfile, ReliabilityPolicy
    from sensor_msgs.msg import Image

    rclpy.init()
    node = rclpy.create_node("uwedge")
    bundle = node.declare_parameter("bundle", "").value
    threads = node.declare_parameter("threads", 2).value
    background = node.declare_parameter("background", True).value
    # Sensor-data QoS with a depth of one: a frame that has waited is only delay.
    newest = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
    publisher = node.create_publisher(Image, "image_enhanced", newest)
    enhancer = Enhancer(bundle or None, threads=threads)
    video = VideoEnhancer(enhancer, background=background)

    def receive(message):
        try:
            message = Image(**enhance_message(message, video))
        except Exception as error:  # A raw picture is better than none.
            node.get_logger().error(f"Passing raw frames on: {error}", throttle_duration_sec=5)
        publisher.publish(message)

    node.create_subscription(Image, "image", receive, newest)
    with enhancer, video, contextlib.suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(node)
    node.destroy_node()
    rclpy.try_shutdown()


if __name__ == "__main__":
    main()
