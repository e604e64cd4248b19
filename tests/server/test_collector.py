from types import SimpleNamespace

from tworooms.server import collector


def test_all_garbage_is_collected_only_when_memory_outgrows_the_devices(monkeypatch):
    heap, devices, collections = SimpleNamespace(blocks=400_000), {}, []
    monkeypatch.setattr(collector, "sys", SimpleNamespace(getallocatedblocks=lambda: heap.blocks))
    monkeypatch.setattr(collector, "gc", SimpleNamespace(collect=lambda: collections.append(1)))
    party = SimpleNamespace(watchers=SimpleNamespace(by_device=devices))
    look = collector.Collector({"BBBBB": party}).look
    devices.update(dict.fromkeys(range(10_000)))
    for heap.blocks, collected in (4_000_000, 0), (7_000_000, 0), (9_000_000, 1), (9_500_000, 1):
        look()
        assert len(collections) == collected
