"""Every function of the C API: its result, then its arguments."""

from __future__ import annotations

from ctypes import c_char_p, c_double, c_int32, c_int64, c_uint64, c_void_p
from typing import Any

from . import _handles

I32, I64, U64, F64, TEXT, POINTER = c_int32, c_int64, c_uint64, c_double, c_char_p, c_void_p
BATCH = _handles.BatchHandle
BOARD = _handles.BoardHandle
BOT = _handles.BotHandle
CATALOG = _handles.CatalogHandle
GAME = _handles.GameHandle
GRAPH = _handles.GraphHandle
REPORT = _handles.ReportHandle
SERIES = _handles.SeriesHandle

SIGNATURES: dict[str, tuple[Any, ...]] = {
    # base.h
    "bk_status_message": (TEXT, I32),
    "bk_version": (TEXT,),
    "bk_allocator_set": (None, POINTER, POINTER),
    # batch.h
    "bk_batch_new": (BATCH, GAME, POINTER, I32, POINTER),
    "bk_batch_free": (None, BATCH),
    "bk_batch_step": (I32, BATCH, POINTER, I32, POINTER, POINTER, POINTER, POINTER, I32),
    # board.h
    "bk_board_new": (BOARD, I32, I32),
    "bk_board_parse": (BOARD, TEXT, POINTER),
    "bk_board_clone": (BOARD, BOARD),
    "bk_board_free": (None, BOARD),
    "bk_board_rows": (I32, BOARD),
    "bk_board_cols": (I32, BOARD),
    "bk_board_get": (I32, BOARD, I32, POINTER),
    "bk_board_set": (I32, BOARD, I32, I32),
    "bk_board_cells": (I32, BOARD, POINTER, I32),
    "bk_board_position": (I32, BOARD, POINTER, I32),
    "bk_board_mark_lines": (I32, BOARD, I32, I32),
    "bk_board_mark": (I32, BOARD, I32, I32),
    "bk_board_marked": (I32, BOARD, POINTER, I32),
    "bk_board_clear_marked": (I32, BOARD),
    "bk_board_drop": (I32, BOARD),
    "bk_board_refill": (I32, BOARD, I32, POINTER),
    "bk_board_cascade": (I32, BOARD, I32, I32, I32, POINTER),
    "bk_board_labels": (I32, BOARD, POINTER, I32),
    "bk_board_group_sizes": (I32, BOARD, POINTER, I32),
    # bot.h
    "bk_bot_new": (BOT, TEXT, POINTER),
    "bk_bot_free": (None, BOT),
    "bk_bot_choose": (I32, BOT, GAME, POINTER),
    "bk_bot_start": (I32, BOT, GAME, I32),
    "bk_bot_think": (I32, BOT, I64, F64),
    "bk_bot_best": (I32, BOT, POINTER),
    "bk_bot_hints": (I32, BOT, POINTER, I32, I32),
    "bk_bot_nodes": (I64, BOT),
    "bk_bot_cancel": (I32, BOT),
    # cell.h
    "bk_cell_color": (I32, I32),
    "bk_cell_special": (I32, I32),
    "bk_cell_ice": (I32, I32),
    "bk_cell_jelly": (I32, I32),
    "bk_cell_carpet": (I32, I32),
    "bk_cell_thing": (I32, I32),
    "bk_cell_amount": (I32, I32),
    "bk_cell_only": (I32, I32),
    # events.h
    "bk_game_events": (I32, GAME, POINTER, I32, I32),
    # game.h
    "bk_game_new": (GAME, TEXT, POINTER),
    "bk_game_load": (GAME, TEXT, I32, POINTER),
    "bk_game_load_with": (GAME, TEXT, I32, TEXT, POINTER),
    "bk_game_clone": (GAME, GAME),
    "bk_game_clone_with_seed": (GAME, GAME, U64),
    "bk_game_free": (None, GAME),
    "bk_game_kind": (TEXT, GAME),
    "bk_game_player_count": (I32, GAME),
    "bk_game_rows": (I32, GAME),
    "bk_game_cols": (I32, GAME),
    "bk_game_setting_key": (I32, GAME, I32, POINTER, I32),
    "bk_game_setting": (I32, GAME, TEXT, POINTER, I32),
    "bk_game_setting_given": (I32, GAME, TEXT),
    "bk_game_move_space": (I32, GAME),
    "bk_game_legal_moves": (I32, GAME, POINTER, I32),
    "bk_game_legal_mask": (I32, GAME, POINTER, I32),
    "bk_game_parse_move": (I32, GAME, TEXT, POINTER),
    "bk_game_format_move": (I32, GAME, I32, POINTER, I32),
    "bk_game_move_from_cells": (I32, GAME, I32, I32, POINTER),
    "bk_game_move_cells": (I32, GAME, I32, POINTER, I32),
    "bk_game_check_move": (I32, GAME, I32),
    "bk_game_play": (I32, GAME, I32),
    "bk_game_play_text": (I32, GAME, TEXT),
    "bk_game_player": (I32, GAME),
    "bk_game_outcome": (I32, GAME),
    "bk_game_score": (I64, GAME, I32),
    "bk_game_cells": (I32, GAME, POINTER, I32),
    "bk_game_format_contents": (I32, GAME, I32, POINTER, I32),
    "bk_game_position": (I32, GAME, POINTER, I32),
    "bk_game_save": (I32, GAME, POINTER, I32),
    "bk_game_interrupt": (I32, GAME, I32),
    # graph.h
    "bk_graph_new": (GRAPH, GAME, TEXT, TEXT, TEXT, POINTER),
    "bk_graph_free": (None, GRAPH),
    "bk_graph_size": (I64, GRAPH),
    "bk_graph_position": (I32, GRAPH, I64, POINTER, I32),
    "bk_graph_player": (I32, GRAPH, I64),
    "bk_graph_outcome": (I32, GRAPH, I64),
    "bk_graph_edges": (I32, GRAPH, I64, POINTER, I32, I32),
    "bk_graph_game": (GAME, GRAPH, I64),
    # history.h
    "bk_game_undo": (I32, GAME),
    "bk_game_redo": (I32, GAME),
    "bk_game_seek": (I32, GAME, I32),
    "bk_game_restart": (I32, GAME),
    "bk_game_restart_with_seed": (I32, GAME, U64),
    "bk_game_entry_count": (I32, GAME),
    "bk_game_cursor": (I32, GAME),
    "bk_game_entry_move": (I32, GAME, I32, POINTER),
    "bk_game_entry_text": (I32, GAME, I32, POINTER, I32),
    # level.h
    "bk_level_warnings": (I32, GAME, POINTER, I32, I32),
    "bk_level_set": (I32, TEXT, I32, TEXT, TEXT, POINTER, I32, POINTER),
    # match3.h
    "bk_match3_terrain": (I32, GAME, POINTER, I32, I32),
    "bk_match3_goals": (I32, GAME, POINTER, I32, I32),
    "bk_match3_moves_played": (I32, GAME),
    "bk_match3_moves_left": (I32, GAME),
    "bk_match3_stars": (I32, GAME),
    "bk_match3_star_thresholds": (I32, GAME, POINTER, POINTER),
    "bk_match3_hit": (I32, GAME, I32),
    "bk_match3_shuffle": (I32, GAME),
    "bk_match3_add_moves": (I32, GAME, I32),
    "bk_match3_lengthen_fuses": (I32, GAME, I32),
    "bk_match3_put": (I32, GAME, I32, TEXT),
    "bk_match3_level_count": (I32,),
    # mnk.h
    "bk_mnk_winning_line": (I32, GAME, POINTER, I32),
    # rules.h
    "bk_catalog_new": (CATALOG,),
    "bk_catalog_free": (None, CATALOG),
    "bk_catalog_add": (I32, CATALOG, POINTER, POINTER),
    "bk_catalog_open_game": (GAME, CATALOG, TEXT, I32, TEXT, POINTER),
    "bk_catalog_open_series": (SERIES, CATALOG, TEXT, I32, TEXT, POINTER),
    "bk_game_state": (I32, GAME, POINTER, I32),
    "bk_game_describe": (I32, GAME, POINTER, I32),
    "bk_game_why_illegal": (I32, GAME, I32, POINTER, I32),
    "bk_game_test_rules": (I32, GAME, TEXT, POINTER),
    # series.h
    "bk_series_new": (SERIES, TEXT, TEXT, POINTER),
    "bk_series_load": (SERIES, TEXT, I32, POINTER),
    "bk_series_free": (None, SERIES),
    "bk_series_save": (I32, SERIES, POINTER, I32),
    "bk_series_set_name": (I32, SERIES, I32, TEXT),
    "bk_series_name": (I32, SERIES, I32, POINTER, I32),
    "bk_series_game": (POINTER, SERIES),
    "bk_series_side": (I32, SERIES, I32),
    "bk_series_play": (I32, SERIES, I32),
    "bk_series_undo": (I32, SERIES),
    "bk_series_redo": (I32, SERIES),
    "bk_series_restart_game": (I32, SERIES),
    "bk_series_next_game": (I32, SERIES),
    "bk_series_end": (I32, SERIES),
    "bk_series_next_series": (I32, SERIES),
    "bk_series_reset": (I32, SERIES),
    "bk_series_points": (I32, SERIES, I32),
    "bk_series_draws": (I32, SERIES),
    "bk_series_wins": (I32, SERIES, I32),
    "bk_series_target": (I32, SERIES),
    "bk_series_outcome": (I32, SERIES),
    # simulate.h
    "bk_simulate": (REPORT, GAME, TEXT, TEXT, TEXT, POINTER),
    "bk_report_free": (None, REPORT),
    "bk_report_games": (I64, REPORT, I32),
    "bk_report_moves": (I64, REPORT),
    "bk_report_win_rate": (I32, REPORT, I32, POINTER, POINTER, POINTER),
    "bk_report_win_rate_within": (I32, REPORT, I32, I64, POINTER, POINTER, POINTER),
    "bk_report_histogram": (I32, REPORT, I32, I32, POINTER, POINTER, I32),
    "bk_report_mean": (I32, REPORT, I32, I32, POINTER),
    "bk_report_quantile": (I64, REPORT, I32, I32, F64),
    "bk_report_detail": (I32, REPORT, I32, POINTER, I32),
    "bk_report_merge": (I32, REPORT, REPORT),
    "bk_report_save": (I32, REPORT, POINTER, I32),
    "bk_report_load": (REPORT, TEXT, I32, POINTER),
    # solve.h
    "bk_perft": (I64, GAME, I32),
    "bk_solve": (I32, GAME, TEXT, POINTER, POINTER, POINTER),
    "bk_solve_distance": (I32, GAME, TEXT, POINTER, POINTER, POINTER, POINTER),
    # taiji.h
    "bk_taiji_groups": (I32, GAME, POINTER, I32, I32),
    "bk_taiji_labels": (I32, GAME, POINTER, I32),
}
