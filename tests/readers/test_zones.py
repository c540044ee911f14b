import os
import subprocess
import sys
from importlib.resources import files

from tests.harness import ROOT


def test_the_hosts_time_zone_data_is_not_used(tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia/Tokyo").write_bytes((files("tzdata") / "zoneinfo/UTC").read_bytes())
    program = (
        "from datetime import datetime; from readers.zones import zone_named;"
        "print(zone_named('Asia/Tokyo').utcoffset(datetime(2027, 1, 1)))"
    )
    environment = os.environ | {"PYTHONTZPATH": str(tmp_path)}
    output = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, env=environment)
    assert output.strip() == b"9:00:00"
