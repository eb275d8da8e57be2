from datetime import datetime, timedelta


def now(response):
    return datetime.fromisoformat(response.json()["now"])


def test_time_moves_by_what_was_asked_and_the_answer_is_the_status(server):
    start = now(server.http.get("/twin/status"))

    assert now(server.http.post("/twin/advance", json={"minutes": 0})) == start
    advanced = server.http.post("/twin/advance", json={"minutes": 2.5})

    assert now(advanced) - start == timedelta(seconds=150)
    assert advanced.json() == server.http.get("/twin/status").json()


def test_an_advance_can_stop_when_something_needs_attention(server, ecg):
    start = now(server.http.get("/twin/status"))
    server.http.post("/fhir/ServiceRequest", json=ecg)

    advanced = server.http.post("/twin/advance", json={"minutes": 120, "until": "attention"})

    assert now(advanced) - start < timedelta(minutes=120)


def test_a_malformed_advance_moves_nothing(server, refusal):
    before = server.http.get("/twin/status").json()
    json = {"Content-Type": "application/json"}

    for body, reason in {
        "": "minutes",
        "{": "JSON",
        "[5]": "object",
        '{"minutes": -1}': "minutes",
        '{"minutes": "5"}': "minutes",
        '{"minutes": true}': "minutes",
        '{"minutes": NaN}': "minutes",
        '{"minutes": 5, "hours": 1}': "hours",
        '{"minutes": 5, "until": "dawn"}': "attention",
    }.items():
        assert reason in refusal(server.http.post("/twin/advance", content=body, headers=json), 400)
    for response in (
        server.http.post("/twin/advance"),
        server.http.post("/twin/advance", data={'{"minutes": 5}': ""}),
    ):
        assert "Content-Type: application/json" in refusal(response, 415)
    assert server.http.get("/twin/status").json() == before
