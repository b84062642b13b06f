"""Stand-ins for TensorRT and the CUDA runtime, which offer only what each real version does.

The names follow the Python bindings of TensorRT 8.5, 10.3 and 11.1. An engine runs in onnxruntime.
"""

import ctypes
import enum
import weakref
from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime

LayerType = enum.Enum("LayerType", "DEQUANTIZE ELEMENTWISE REDUCE UNARY OTHER")
LAYER_TYPES = {
    "DequantizeLinear": LayerType.DEQUANTIZE,
    **dict.fromkeys(["ReduceMean", "ReduceSumSquare"], LayerType.REDUCE),
    **dict.fromkeys(["Add", "Sub", "Mul", "Div", "Max"], LayerType.ELEMENTWISE),
    **dict.fromkeys(["Sqrt", "Round"], LayerType.UNARY),
}


class FakeCuda:
    """libcudart. Calls pass through real ctypes prototypes, and copies happen only on a wait."""

    def __init__(self):
        self.memory, self.streams, self.queue = {}, set(), []
        self.capability, self.out_of_memory = 8, False
        self.library = SimpleNamespace(cudaGetErrorString=lambda status: b"out of memory")
        integer, pointer, size = ctypes.c_int, ctypes.c_void_p, ctypes.c_size_t
        to_integer, to_pointer = ctypes.POINTER(integer), ctypes.POINTER(pointer)
        for name, function, *arguments in [
            ("cudaDeviceGetAttribute", self.attribute, to_integer, integer, integer),
            ("cudaFree", self.free, pointer),
            ("cudaMalloc", self.allocate, to_pointer, size),
            ("cudaMemcpyAsync", self.copy, pointer, pointer, size, integer, pointer),
            ("cudaRuntimeGetVersion", lambda result: result.__setitem__(0, 12060), to_integer),
            ("cudaStreamCreate", self.create_stream, to_pointer),
            ("cudaStreamDestroy", self.streams.remove, pointer),
            ("cudaStreamSynchronize", self.wait, pointer),
        ]:
            prototype = ctypes.CFUNCTYPE(integer, *arguments)
            setattr(self.library, name, prototype(lambda *given, f=function: f(*given) or 0))

    def attribute(self, result, attribute, device):
        result[0] = {75: self.capability, 76: 7, 16: 8}[attribute]

    def allocate(self, result, size):
        if self.out_of_memory and self.memory:
            return 2
        block = ctypes.create_string_buffer(size)
        result[0] = ctypes.addressof(block)
        self.memory[result[0]] = block
        return 0

    def free(self, address):
        del self.memory[address]

    def create_stream(self, result):
        result[0] = 2**40 + len(self.streams)  # lost if it is passed as a C int
        self.streams.add(result[0])

    def copy(self, destination, source, size, kind, stream):
        device = {1: destination, 2: source}[kind]
        if stream not in self.streams or len(self.memory.get(device, b"")) != size:
            return 1
        self.queue.append(lambda: ctypes.memmove(destination, source, size))
        return 0

    def wait(self, stream):
        while self.queue:
            self.queue.pop(0)()


class FakeTensorRT:
    """The `tensorrt` module. `builds` records each build; `failing` names a step that fails."""

    def __init__(self, version, cuda):
        self.__version__, self.cuda, self.major = version, cuda, int(version.split(".")[0])
        self.builds, self.failing = [], None
        self.LayerType, self.float32 = LayerType, "float32"
        weak = " FP16 INT8 OBEY_PRECISION_CONSTRAINTS" if self.major < 11 else ""
        self.BuilderFlag = enum.Enum("BuilderFlag", "TF32" + weak)
        self.MemoryPoolType = enum.Enum("MemoryPoolType", "WORKSPACE DLA_MANAGED_SRAM")
        flags = {"EXPLICIT_BATCH": 0} if self.major < 11 else {"STRONGLY_TYPED": 0}
        self.NetworkDefinitionCreationFlag = enum.IntEnum("Creation", flags)
        self.Logger = type("Logger", (), {"ERROR": 1, "__init__": lambda self, severity: None})

    def Builder(self, logger):
        return SimpleNamespace(
            create_network=self._network,
            create_builder_config=self._config,
            build_serialized_network=self._build,
        )

    def OnnxParser(self, network, logger):
        parser = _Parser(self, network)
        network.parser = weakref.ref(parser)
        return parser

    def Runtime(self, logger):
        return SimpleNamespace(deserialize_cuda_engine=self._deserialize)

    def _network(self, flags):
        assert flags == 1 or self.major >= 10, "the ONNX parser needs an explicit batch"
        return SimpleNamespace()

    def _config(self):
        return _Config({self.BuilderFlag.TF32})

    def _build(self, network, config):
        assert network.parser() is not None, "the parser owns the weights"
        flags = {flag.name for flag in config.flags}
        quantized = any(layer.type is LayerType.DEQUANTIZE for layer in network.layers)
        if self.failing == "build" or (quantized and self.major < 11 and "INT8" not in flags):
            return None
        graph = onnx.load_from_string(network.model).graph
        constants = {tensor.name for tensor in graph.initializer}
        dequantized = {node.input[0] for node in graph.node if node.op_type == "DequantizeLinear"}
        if self.major < 9 and constants & dequantized:
            return None
        timed = config.timings.content
        assert timed in (b"", self._stamp()), "timings from another GPU or version"
        config.timings.content = self._stamp()
        workspace = config.limits.get(self.MemoryPoolType.WORKSPACE)
        self.builds.append(
            SimpleNamespace(flags=flags, layers=network.layers, workspace=workspace, timed=timed)
        )
        return memoryview(self._stamp() + network.model)

    def _stamp(self):
        return f"{self.__version__} sm{self.cuda.capability};".encode()

    def _deserialize(self, plan):
        assert plan.startswith(self._stamp()), "an engine from another GPU or version"
        if self.failing == "deserialize":
            self.failing = None
            return None
        return _Engine(self, plan[len(self._stamp()) :])


class _Config:
    def __init__(self, flags):
        self.flags, self.set_flag, self.clear_flag = flags, flags.add, flags.discard
        self.limits, self.timings = {}, SimpleNamespace(content=b"")

    def set_memory_pool_limit(self, pool, pool_size):
        self.limits[pool] = pool_size

    def create_timing_cache(self, serialized_timing_cache):
        cache = SimpleNamespace(content=bytes(serialized_timing_cache))
        cache.serialize = lambda: memoryview(cache.content)
        return cache

    def set_timing_cache(self, cache, ignore_mismatch):
        self.timings = cache
        return True


class _StrongLayer:
    __slots__ = ("name", "type")

    def __init__(self, node):
        self.name, self.type = node.name, LAYER_TYPES.get(node.op_type, LayerType.OTHER)


class _WeakLayer(_StrongLayer):
    __slots__ = ("output_type", "precision")

    def set_output_type(self, index, dtype):
        self.output_type = dtype


class _Parser:
    num_errors = 1

    def __init__(self, trt, network):
        self._trt, self._network = trt, network

    def parse(self, model):
        layer = _WeakLayer if self._trt.major < 11 else _StrongLayer
        layers = []
        for node in onnx.load_from_string(model).graph.node:
            if node.op_type == "ReduceSumSquare":
                name = f"(Unnamed Layer* {len(layers)}) [ElementWise]"
                layers.append(layer(SimpleNamespace(name=name, op_type="Mul")))
            layers.append(layer(node))
        vars(self._network).update(
            model=model, layers=layers, num_layers=len(layers), get_layer=layers.__getitem__
        )
        return self._trt.failing != "parse"

    def get_error(self, index):
        return ["no importer for this node"][index]


class _Engine:
    """Also its own execution context."""

    def __init__(self, trt, model):
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.intra_op_num_threads = 1
        self._trt, self._session = trt, onnxruntime.InferenceSession(model, options)
        tensors = (*self._session.get_inputs(), *self._session.get_outputs())
        self._shapes, self._addresses = {tensor.name: tensor.shape for tensor in tensors}, {}
        self._types = {tensor.name: tensor.type for tensor in tensors}

    def get_tensor_dtype(self, name):
        return {"tensor(float)": self._trt.float32, "tensor(uint8)": "uint8"}[self._types[name]]

    def get_tensor_shape(self, name):
        return self._shapes[name]

    def create_execution_context(self):
        return None if self._trt.failing == "context" else self

    def set_tensor_address(self, name, memory):
        self._addresses[name] = memory
        return name in self._shapes

    def execute_async_v3(self, stream_handle):
        assert stream_handle in self._trt.cuda.streams
        assert self._addresses.keys() == self._shapes.keys()
        self._trt.cuda.queue.append(self._run)
        return self._trt.failing != "run"

    def _run(self):
        memory = {name: self._trt.cuda.memory[at] for name, at in self._addresses.items()}
        frame = np.frombuffer(memory["frame"], np.uint8).reshape(self._shapes["frame"])
        names = ["enhanced", "checksum"]
        for name, array in zip(names, self._session.run(names, {"frame": frame}), strict=True):
            memory[name].raw = array.tobytes()
