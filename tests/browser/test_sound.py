"""A reveal sounds once, and only for a table that asked for sound."""

from playwright.sync_api import expect

# Each sound connects one node to the speakers, and starts its notes after that.
LISTENING = """{
  window.contexts = 0;
  window.sounds = [];
  window.AudioContext = class extends AudioContext {
    constructor() { super(); contexts += 1; }
  };
  const { connect } = AudioNode.prototype, { start } = OscillatorNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) sounds.push(0);
    return connect.call(this, to);
  };
  OscillatorNode.prototype.start = function (when) {
    start.call(this, when);
    sounds[sounds.length - 1] += 1;
  };
}"""
SWITCHED_ON = "try { localStorage.setItem('annustar:sound', 'on') } catch {}"


def sounds(player):
    return player.page.evaluate("() => sounds.filter(Boolean).length")


def contexts(player):
    return player.page.evaluate("() => contexts")


def shows_switch(player, is_on):
    player.tap("Menu", "Display")
    expect(player.button("Sound")).to_have_attribute("aria-pressed", str(is_on).lower())
    player.tap("Close")


def switch(player):
    return player.tap("Menu", "Display", "Sound", "Close")


def test_it_is_off_until_it_is_switched_on_and_is_remembered(new_player):
    player = new_player(script=LISTENING).start().breaker(5)
    shows_switch(player, is_on=False)
    assert contexts(player) == 0
    assert sounds(switch(player)) == 1  # The sample, and not the reveal that is showing.
    shows_switch(player, is_on=True)
    shows_switch(player.reload(), is_on=True)
    assert contexts(player) == 0
    shows_switch(switch(player).reload(), is_on=False)


def test_a_reveal_sounds_once(new_player):
    player = new_player(script=LISTENING + SWITCHED_ON).start().breaker(5)
    assert sounds(player) == 1
    assert sounds(player.tap("Log", "Close")) == 1
    player.finish_scene()
    assert (sounds(player.breaker(5)), contexts(player)) == (2, 1)


def test_a_browser_without_web_audio_plays_on(new_player):
    player = new_player(script="delete window.AudioContext;" + SWITCHED_ON)
    player.start().breaker(5).sees("Time Slow")
    shows_switch(switch(switch(player)), is_on=True)
