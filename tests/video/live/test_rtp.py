import io
import random
import socket
import struct
import threading
from itertools import pairwise

import av
import pytest

from tests.support.peers import free_port
from tests.video.live.rig import PATIENCE, access_units, water
from uwedge.video.buffer import FrameBuffer
from uwedge.video.live import StreamOptions, h264, rtp
from uwedge.video.live.addresses import Endpoint
from uwedge.video.live.encoder import H264Encoder
from uwedge.video.live.sinks.rtp import RtpSender
from uwedge.video.live.sources.rtp import RtpSource


def packet(sequence, arrived, sender=1):
    return rtp.RtpPacket(sender, sequence & 0xFFFF, 0, False, b"x", arrived)


def order(packets):
    buffer = rtp.JitterBuffer()
    due = [(p.sender, p.sequence, lost) for one in packets for p, lost in buffer.push(one)]
    return due, buffer.session


def test_packets_are_reordered_and_repeats_dropped_across_the_wrap():
    due, sessions = order(packet(65533 + n, 0.001) for n in (0, 2, 1, 1, 4, 3, 0, 5))
    assert due == [(1, n, 0) for n in (65533, 65534, 65535, 0, 1, 2)] and sessions == 1


def test_a_lost_packet_is_counted_and_not_waited_for():
    due, _ = order([packet(7, 0), packet(10, 0.01), packet(11, 0.1)])
    assert due == [(1, 7, 0), (1, 10, 2), (1, 11, 0)]


@pytest.mark.parametrize(("sender", "first"), [(2, 501), (2, 9), (1, 9), (1, 495), (1, 40000)])
def test_a_sender_that_restarts_at_once_loses_no_packet(sender, first):
    restarted = [packet(first + n, 0.1 + 0.06 * n, sender) for n in range(5)]
    due, sessions = order([packet(500, 0), *restarted])
    assert due[1:] == [(sender, first + n, 0) for n in range(5)] and sessions == 2


def test_a_second_sender_does_not_disturb_the_first():
    due, _ = order(packet(n // 2, n / 50, 1 + n % 2) for n in range(100))
    assert due == [(1, n, 0) for n in range(50)]


def test_header_options_are_stripped_and_other_traffic_is_ignored():
    header = struct.pack(">BBHII", 0xB1, 0x80 | 96, 5, 6, 7)
    datagram = header + b"csrc" + b"\xbe\xde\0\1exte" + b"payload" + b"\0\0\3"
    assert rtp.parse(datagram, 1.0) == rtp.RtpPacket(7, 5, 6, True, b"payload", 1.0)
    for other in (b"", b"\x47" * 188, b"\x80\xc8" + bytes(26)):
        assert rtp.parse(other, 0) is None


def assemble(depacketizer, payloads, lose=None):
    for number, payload in enumerate(payloads):
        if number != lose:
            depacketizer.add(payload, number - 1 == lose)
    return depacketizer.finish()


def test_access_units_survive_packing_and_every_keyframe_gets_parameters():
    depacketizer, units = h264.Depacketizer(), access_units(20)
    first, later = (unit for unit in units if unit.key)
    units = list(h264.packetize(first.data, 10**6))
    joined = b"\x18" + b"".join(struct.pack(">H", len(unit)) + unit for unit in units[:2])
    data, key = assemble(depacketizer, [joined, *units[2:]])
    assert key and set(h264.packetize(data, 10**6)) == set(units)
    bare = [p for p in h264.packetize(later.data, 100) if p[0] & 0x1F not in (7, 8)]
    data, key = assemble(depacketizer, bare)
    assert key and list(h264.packetize(data, 10**6)) == list(h264.packetize(later.data, 10**6))


def test_fragments_after_a_loss_are_not_joined_on():
    unit = b"\x41" + bytes(range(1, 41))
    payloads = list(h264.packetize(h264.START + unit, 12))
    assert assemble(h264.Depacketizer(), payloads, lose=2) == (h264.START + unit[:21], False)
    assert assemble(h264.Depacketizer(), payloads, lose=0) is None


def test_damaged_payloads_never_raise():
    rng, depacketizer = random.Random(0), h264.Depacketizer()
    for _ in range(3000):
        depacketizer.add(rng.randbytes(rng.randint(1, 9)), rng.random() < 0.1)
        if rng.random() < 0.2 and (unit := depacketizer.finish()):
            assert unit[0].startswith(h264.START)


def test_what_is_sent_is_what_qgroundcontrol_expects():
    units = access_units(70, gop=999)
    with socket.socket(type=socket.SOCK_DGRAM) as ground:
        ground.bind(("127.0.0.1", 0))
        ground.settimeout(PATIENCE)
        sender = RtpSender(Endpoint(*ground.getsockname()))
        stamps = []
        for unit in units:
            sender.send(unit.data, unit.time)
            datagrams = [ground.recv(9000)]
            while not datagrams[-1][1] & 0x80:
                datagrams.append(ground.recv(9000))
            assert all(len(d) < 1300 and d[1] & 0x7F == 96 for d in datagrams)
            assert ([d[12] & 0x1F for d in datagrams[:2]] == [7, 8]) == unit.key
            stamps.append(rtp.parse(datagrams[0], 0).timestamp)
        sender.close()
    assert {(b - a) % 2**32 for a, b in pairwise(stamps)} == {3000}
    assert len(units) == 70 and sum(unit.key for unit in units) == 3
    with av.open(io.BytesIO(b"".join(p.data for p in units)), format="h264") as container:
        assert len(list(container.decode(video=0))) == 70
        assert not container.streams.video[0].codec_context.has_b_frames


def test_the_bitrate_holds_for_a_fast_source():
    encoder, rng = H264Encoder(StreamOptions(bitrate=1, threads=1)), random.Random(0)
    frames = [water(0) ^ water(rng.randrange(99))[::-1] for _ in range(360)]
    sizes = [
        len(c.data)
        for n, frame in enumerate(map(FrameBuffer.bgr, frames))
        for c in encoder.encode(frame, n / 120)
    ]
    assert 0.5e6 < 8 * sum(sizes[-120:]) < 1.25e6


def test_the_listener_counts_losses_and_follows_the_clock_over_its_wrap():
    endpoint, stop, sequence = Endpoint("127.0.0.1", free_port()), threading.Event(), 0
    listener, units = RtpSource(endpoint), access_units(6)
    listener.open()
    with socket.socket(type=socket.SOCK_DGRAM) as sender:
        for number, unit in enumerate(units):
            payloads = list(h264.packetize(unit.data, 1200))
            sequence += 2 * (number == 3)
            for payload in payloads:
                sequence, stamp = sequence + 1, (2**32 - 5000 + 3000 * number) % 2**32
                header = struct.pack(
                    ">BBHII", 0x80, 96 | (payload is payloads[-1]) << 7, sequence, stamp, 1
                )
                sender.sendto(header + payload, ("127.0.0.1", endpoint.port))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rtp, "_REORDER_SECONDS", 0)
        patch.setattr(rtp, "_SILENCE_SECONDS", PATIENCE)
        got = [unit for _, unit in zip(units, listener.read(stop), strict=False)]
    listener.close()
    assert [unit.lost for unit in got] == [0, 0, 0, 2, 0, 0]
    assert [round(30 * (unit.time - got[0].time), 6) for unit in got] == list(range(6))
