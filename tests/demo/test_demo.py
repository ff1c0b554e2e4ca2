import signal
import subprocess
import sys
from itertools import takewhile

DEMO = [sys.executable, "-m", "pbem", "demo"]


def test_the_demo_plays_both_games_and_shows_who_got_what(tmp_path):
    done = subprocess.run([*DEMO, "--dir", "kept"], cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    mails = done.stdout.split("  +-- ")
    public = "".join(mail for mail in mails if mail.startswith("pbem to") and "PRIVATE" not in mail)
    for shown in ("#1 Bo, Docking", "hazardous", "#2 Ana, to wake the drive", "Reactor, as it ended"):
        assert shown in public
    assert "| > Which do you take?" in public and "| |  B   | drive |" in public
    (uncertain,) = [mail for mail in mails if " TRUTH" in mail]
    assert uncertain.startswith("pbem to Rhea: PRIVATE")
    assert (tmp_path / "kept/chronicle/index.html").exists()


def test_serve_stays_up_until_it_is_stopped(tmp_path):
    with subprocess.Popen(
        [*DEMO, "--serve"], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as demo:
        try:
            said = "".join(takewhile(lambda line: "Running" not in line, demo.stdout))
            assert "rhea.muttrc" in said and "imaps://127.0.0.1" in said and demo.poll() is None
        finally:
            demo.send_signal(signal.SIGINT)
        assert demo.wait(30) == 0
