import codecs

import pytest
from support import Hiccups, repickled, started

import wordglass
from wordglass import Filter, Refuse, multi


def make_filter(slot="environmental", **hooks):
    methods = {name: staticmethod(hook) for name, hook in hooks.items()}
    return type("Made", (Filter,), {"slot": slot, **methods})()


def test_a_cipher_mirrors_the_line_the_text_and_the_commands():
    def rot13(text, context=None):
        return codecs.encode(text, "rot13")

    env = started(filters=[make_filter(line=rot13, text=rot13, command=rot13)])
    assert rot13("take apple") in env.info()["admissible_commands"]
    text, *_, info = env.step(rot13("take the apple"))
    assert rot13(text) == "You take the apple."
    assert "apple" in rot13(info["inventory"])


@pytest.mark.parametrize("slot", ["cultural", "environmental"])
def test_readings_are_inspected_and_vetoed(slot):
    def inbound(clause, context):
        for reading in clause.readings:
            words = [word for phrase in reading.roles.values() for word in phrase.words]
            if reading.verb == "take" and any("apple" in word.concepts for word in words):
                raise Refuse(f"Not for {context.actor}.")

    env = started(locale="de", filters=[make_filter(slot, inbound=inbound)])
    text, *_, info = env.step("nimm den Apfel")
    assert (text, info["outcome"], info["stage"]) == ("Not for player.", "refused", slot)
    assert env.step("nimm die Lampe")[4]["outcome"] == "done"


def test_concepts_are_swapped_both_ways_in_any_language():
    swap = {"red": "blue", "blue": "red"}

    def inbound(clause, context):
        for word in clause.words:
            word.concepts = [swap.get(it, it) for it in word.concepts]

    def outbound(account, context):
        for figure in account.figures:
            figure.adjectives = [swap.get(it, it) for it in figure.adjectives]

    env = started(locale="de", filters=[make_filter(inbound=inbound, outbound=outbound)])
    assert env.step("nimm den blauen Koffer")[0] == "Du nimmst den großen blauen Koffer."
    assert ["in", "red_suitcase", "player"] in env.facts()


@pytest.mark.parametrize(("verb", "outcome"), [("examine", "done"), ("wait", "not_understood")])
def test_a_verb_is_replaced(verb, outcome):
    def inbound(clause, context):
        for reading in clause.readings:
            reading.verb = verb

    env = started(filters=[make_filter(inbound=inbound)])
    assert env.step("take the apple")[4]["outcome"] == outcome
    assert ["on", "apple", "table"] in env.facts()


def test_percepts_are_hidden_and_replaced():
    def outbound(account, context):
        for percept in account.percepts:
            if percept.message == "room-title":
                percept.text = f"Somewhere ({percept.values['room'][0].thing})"
            else:
                percept.hidden = True

    info = started(filters=[make_filter(outbound=outbound)]).info()
    assert (info["look"], info["inventory"]) == ("Somewhere (hall)", "")
    assert info["admissible_commands"] == started().info()["admissible_commands"]


def test_senses_follow_memory_even_when_nothing_else_changes():
    def line(line, context):
        context.memory["squinting"] = line == "squint"
        return line

    def senses(senses, context):
        if context.memory.get("squinting"):
            senses.veiled.add("colour")

    env = started(filters=[make_filter(line=line, senses=senses)])
    assert env.step("squint")[4]["look"] == started(filters=["dim"]).info()["look"]
    assert env.step("stare")[4]["look"] == started().info()["look"]


@pytest.mark.parametrize(
    ("sense", "value", "name"), [("daylight", False, "dark"), ("hearing", -1000, "deaf")]
)
def test_a_sense_is_dulled_as_a_shipped_filter_dulls_it(sense, value, name):
    def observed(*filters):
        table = multi.env("hall", {"bob": {}, "player": {"filters": filters}})
        table.reset(seed=1)
        table.step('say "good morning to you all"')
        return table.last()[0]

    stage = make_filter(senses=lambda senses, _: setattr(senses, sense, value))
    assert observed(stage) == observed(name) != observed()


def test_memory_and_randomness_belong_to_the_game():
    def replies(env):
        return [env.step("wait")[0] for _ in range(20)]

    env = started(filters=[Hiccups()])
    first = replies(env)
    assert {"Hiccup 1.", "Hiccup 2."} < set(first)
    assert replies(env.fork()) == replies(repickled(env)) == replies(env) != first
    env.reset(seed=1)
    assert replies(env) == first
    env.reset(seed=2)
    assert replies(env) != first
    assert env.pipeline.endswith("# Python filter: Hiccups()\n")


def test_the_way_out_runs_in_reverse():
    def tagging(tag):
        return make_filter(line=lambda line, _: f"{line}{tag}", text=lambda text: f"{text}{tag}")

    reply = started(filters=[tagging("a"), tagging("b")]).step("xyzq")[0]
    assert reply.startswith("“xyzqab”")
    assert reply.endswith("ba")


class Broken(BaseException):
    pass


def breaking(hook):
    """A filter that raises late in a step, once it is armed, and the exception that it raises."""
    error, calls = Broken(hook), []

    def run(value, *context):
        if calls and calls.pop():
            raise error
        return value

    return make_filter(**{hook: run}), error, calls


@pytest.mark.parametrize(
    ("hook", "passes"),
    [("line", 0), ("inbound", 1), ("outbound", 2), ("senses", 5), ("text", 1), ("command", 3)],
)
def test_an_exception_arrives_as_itself_and_the_whole_step_is_taken_back(hook, passes):
    stage, error, calls = breaking(hook)
    env, twin = started(filters=[stage], max_steps=3), started(max_steps=3)
    assert env.step("take the suitcase") == twin.step("take the suitcase")
    calls.extend([True] + [False] * passes)
    with pytest.raises(Broken) as raised:
        env.step("red. take the apple")
    assert raised.value is error
    assert env.facts() == twin.facts()
    assert env.step("blue") == twin.step("blue")


@pytest.mark.parametrize("threads", [1, 2])
def test_an_exception_in_one_game_moves_none_of_a_vector(threads):
    def line(line, context):
        return {"take the apple": line}[line]

    envs = wordglass.make_vec("hall", 4, threads=threads, filters=[make_filter(line=line)])
    envs.reset(seed=1)
    with pytest.raises(KeyError, match="first"):
        envs.step(["take the apple", "first", "take the apple", "second"])
    assert envs.step(["take the apple"] * 4)[0] == ("You take the apple.",) * 4


def test_a_filter_can_step_another_environment():
    other = started("cloak")
    env = started(filters=[make_filter(text=lambda text: other.step("wait")[0] and text)])
    assert env.step("take the apple") == started().step("take the apple")


def rename(account, context):
    account.figures[0].noun = "appel"


@pytest.mark.parametrize(
    ("stage", "error", "cause"),
    [
        (Hiccups, TypeError, "instance of wordglass.Filter"),
        (Filter(), wordglass.Error, "line, inbound, outbound"),
        (make_filter("core", text=str), wordglass.Error, "cultural, environmental"),
        (make_filter("cultural", senses=print), wordglass.Error, "must be `environmental`"),
        (make_filter(text=len), TypeError, "Made.text must return a str"),
        (make_filter(outbound=rename), wordglass.Error, "did you mean `apple`"),
        (
            make_filter(senses=lambda senses, _: senses.veiled.add("taste")),
            wordglass.Error,
            "colour",
        ),
    ],
)
def test_a_wrong_filter_is_explained(stage, error, cause):
    with pytest.raises(error, match=cause):
        started(filters=[stage])
