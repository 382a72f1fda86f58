"""The yardstick: ViZDoom's fastest mode, with one agent and seven of its own bots.

The game is a local deathmatch, so it opens no socket. It is never asked for a frame.
"""

import contextlib
import random
import tempfile
import time
from pathlib import Path

import vizdoom

BOTS = 7
# 108 seconds at Doom's 35 ticks a second: as long as a Deathmatch.
TICKS = 3780
EXTRAS = [
    "hud",
    "crosshair",
    "weapon",
    "decals",
    "particles",
    "effects_sprites",
    "messages",
    "corpses",
    "screen_flashes",
]


def version() -> str:
    return str(vizdoom.__version__)


def ticks_per_second(seed: int) -> float:
    """Plays one game. Starting the engine is not timed."""
    # The engine writes its settings into the working folder.
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        game = _configured(seed)
        game.init()
        try:
            return _play(game, seed)
        finally:
            game.close()


def _configured(seed: int) -> vizdoom.DoomGame:
    game = vizdoom.DoomGame()
    game.load_config(str(Path(vizdoom.scenarios_path) / "cig.cfg"))
    game.set_doom_map("map01")
    # This mode waits for the agent and not for the clock.
    game.set_mode(vizdoom.Mode.PLAYER)
    game.set_window_visible(False)
    game.set_sound_enabled(False)
    game.set_episode_timeout(0)
    game.set_seed(seed)
    game.set_screen_resolution(vizdoom.ScreenResolution.RES_160X120)
    game.set_screen_format(vizdoom.ScreenFormat.GRAY8)
    game.set_depth_buffer_enabled(False)
    game.set_labels_buffer_enabled(False)
    for extra in EXTRAS:
        getattr(game, f"set_render_{extra}")(False)
    game.add_game_args(
        "-deathmatch +sv_forcerespawn 1 +sv_noautoaim 1 +sv_spawnfarthest 1 +viz_nocheat 0"
    )
    return game


def _play(game: vizdoom.DoomGame, seed: int) -> float:
    for _ in range(BOTS):
        game.send_game_command("addbot")
    game.advance_action(70)
    players = int(game.get_game_variable(vizdoom.GameVariable.PLAYER_COUNT))
    if players != BOTS + 1:
        raise SystemExit(f"ViZDoom started {players} players, not {BOTS + 1}")

    coin = random.Random(seed).getrandbits
    actions = [[coin(1), 0, *(coin(1) for _ in range(6)), 0, 0] for _ in range(256)]
    first, started = game.get_episode_time(), time.perf_counter()
    for tick in range(TICKS):
        game.set_action(actions[tick % len(actions)])
        game.advance_action(1, False)
        if game.is_player_dead():
            game.respawn_player()
    # The engine's own count is brought up to date only by a full step.
    game.advance_action(1)
    return float(game.get_episode_time() - first) / (time.perf_counter() - started)
