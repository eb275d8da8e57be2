import pytest

from tests.brokers import once, rebuilt
from tests.commands import exported, python, score_in, twin, twin_serve
from tests.servers import HTTP, eventually, feed_of
from tests.stored import all_in

pytestmark = pytest.mark.xdist_group("kafka")


def advance(server, minutes):
    HTTP.post(f"{server.url}/twin/advance", json={"minutes": minutes})


def test_bundles_and_bare_resources_each_rebuild_the_chart(topics, small, tmp_path):
    said = twin("run", small, *topics.options, "--out", tmp_path)
    chart, bundles = exported(tmp_path), topics.read("bundles")
    bare = topics.read(*{type for type, _ in chart})
    (source,) = {message.headers["ce_source"] for message in bundles + bare}

    assert "backlog" not in said
    assert rebuilt(bundles) == rebuilt(bare) == chart
    assert once(bundles + bare) == bundles + bare
    assert sorted(int(m.headers["ce_id"]) for m in bundles) == list(range(1, len(bundles) + 1))
    assert source.removeprefix("urn:uuid:") not in str(chart) + str(score_in(tmp_path))
    for message in bare:
        resource = message.json
        assert message.topic == f"{topics.prefix}.{resource['resourceType']}"
        assert message.headers["ce_time"] == resource["meta"]["lastUpdated"]
        if subject := resource.get("subject"):
            assert subject["reference"] == f"Patient/{message.key.decode()}"


@pytest.mark.long
def test_a_day_on_mimic_is_rebuilt_exactly(shared, topics, tmp_path):
    cohort = shared("data/mimic-iv-fhir-demo")
    twin("run", "--cohort", cohort, "--hours", 24, *topics.options, "--out", tmp_path)

    assert rebuilt(once(topics.read("bundles"))) == exported(tmp_path)


def test_a_broker_killed_mid_run_loses_nothing(broker, topics, small, tmp_path):
    with twin_serve(small, "--step", "--hours", 3, *topics.options, "--out", tmp_path) as server:
        eventually(lambda: feed_of(server, "kafka")["backlog"] == 0)
        advance(server, 60)
        broker.kill()
        advance(server, 60)
        assert eventually(lambda: (feed := feed_of(server, "kafka"))["down"] and feed["backlog"])

        broker.start()
        reply = topics.ask(b"{}", "after the restart")
        eventually(lambda: not (feed := feed_of(server, "kafka"))["down"] and not feed["backlog"])

    assert reply.headers["status"] == "refused"
    assert rebuilt(once(topics.read("bundles"))) == exported(tmp_path)
    assert (server.said.count("is unavailable"), server.said.count("is back")) == (1, 1)


def test_a_replay_repeats_the_same_events(topics, small, tmp_path):
    twin("run", small, *topics.options, "--out", tmp_path)
    first = topics.read("bundles")
    twin("replay", tmp_path, *topics.options)

    def sorted_events(messages):
        return sorted((m.headers["ce_source"], m.headers["ce_id"], m.body) for m in messages)

    assert sorted_events(topics.read("bundles")) == sorted_events(first * 2)


def test_the_example_ai_completes_a_shift_and_repeats_it(topics, small, tmp_path):
    agent = ("--agent", python("-m", "twin_agents.streaming"))
    for name in ("first", "second"):  # on the same topics, with the same MRNs
        said = twin("run", small, "--hours", 4, *topics.options, *agent, "--out", tmp_path / name)
    card, statuses = (
        score_in(tmp_path / "first"),
        [m.headers["status"] for m in topics.read("replies")],
    )

    assert card["agent"] == {"exited_early": False, "exit_status": 0}, said
    assert card == score_in(tmp_path / "second")
    assert "accepted" in statuses
    assert len(statuses) == len(topics.read("orders"))


def test_sasl_over_tls_with_secrets_that_go_nowhere_else(broker, topics, small, tmp_path):
    secure = broker.secure
    options = ("--kafka", secure.address, "--kafka-prefix", topics.prefix)
    login = {"TWIN_KAFKA_USERNAME": secure.username, "TWIN_KAFKA_CA_FILE": str(secure.ca_file)}
    run = ("run", small, *options, "--agent", "env | grep ^TWIN_", "--out", tmp_path)
    refused = twin(*run, status=1, **login, TWIN_KAFKA_PASSWORD="mistyped")
    assert topics.read("bundles") == []
    sent = twin("replay", tmp_path, *options, **login, TWIN_KAFKA_PASSWORD=secure.password)
    kept = all_in(tmp_path)

    assert "Invalid username or password" in refused
    assert f"TWIN_KAFKA={secure.address}" in refused
    assert rebuilt(topics.read("bundles")) == exported(tmp_path)
    for secret in ("mistyped", secure.password):
        assert secret not in refused + sent
        assert secret.encode() not in kept
