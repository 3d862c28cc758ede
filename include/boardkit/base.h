/**
 * @file
 * Statuses, errors, the version and the allocator.
 */
#ifndef BOARDKIT_BASE_H
#define BOARDKIT_BASE_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup base Conventions and errors
 * @brief Statuses, errors, the allocator, and the rules that every call follows.
 *
 * These rules hold for every function.
 *
 * - **Failure.** A function that returns a status, a count or a score returns a negative status
 *   on failure, and one that returns a pointer returns NULL. A failed call changes nothing. NULL
 *   or a number out of range gives #BK_ERROR_ARGUMENT, and a call that allocates can give
 *   #BK_ERROR_MEMORY. You may always pass NULL for a #bk_error.
 * - **Buffers.** Output goes into the caller's buffer, as with `snprintf`. The result is the full
 *   count or length, even if only a part fitted. To learn the size that you need, pass NULL and a
 *   capacity of 0. Text is UTF-8 and is cut only between characters. It ends with a NUL, which the
 *   length does not count.
 * - **Records.** A call that fills an array of records takes `record_size`. Pass the size of
 *   one record. A later release can then add fields at the end and still serve older programs.
 * - **Threads.** Separate handles need no locks. Calls that take a `const` handle may run side by
 *   side; any other call needs the handle to itself.
 * @{
 */

/** Marks a function that the shared library exports. */
#if defined(BK_EXPORTS) && defined(_WIN32)
#define BK_API __declspec(dllexport)
#elif defined(BK_EXPORTS) && defined(__GNUC__)
#define BK_API __attribute__((visibility("default")))
#else
#define BK_API
#endif

/** #BK_OK, or one of the negative `BK_ERROR_` numbers. Later releases may add more. */
typedef int32_t bk_status;

/** Statuses. */
enum {
    BK_OK = 0,                   /**< Success. */
    BK_ERROR_ARGUMENT = -1,      /**< An argument is NULL or out of range. */
    BK_ERROR_MEMORY = -2,        /**< An allocation failed. */
    BK_ERROR_SYNTAX = -3,        /**< Text is not written as a setup, a file or a move. */
    BK_ERROR_SETUP = -4,         /**< A name, a key, a value or a position is not allowed. */
    BK_ERROR_TRUNCATED = -5,     /**< A save is cut short. */
    BK_ERROR_NEWER_FORMAT = -6,  /**< A save comes from a later release. */
    BK_ERROR_DAMAGED = -7,       /**< A save does not replay to the state that it records. */
    BK_ERROR_LIMIT = -8,         /**< A size limit, or the budget of an analysis, was reached. */
    BK_ERROR_WRONG_GAME = -9,    /**< The call or the bot is not for this kind of game. */
    BK_ERROR_GAME_OVER = -10,    /**< The game has ended. */
    BK_ERROR_OFF_BOARD = -11,    /**< A cell is outside the board, or is a hole. */
    BK_ERROR_OCCUPIED = -12,     /**< A cell is taken, or a column is full. */
    BK_ERROR_FLOATING = -13,     /**< Under gravity, the cell below is empty. */
    BK_ERROR_NOT_ADJACENT = -14, /**< Two cells do not share an edge. */
    BK_ERROR_NO_PIECE = -15,     /**< A cell holds nothing to swap or to hit. */
    BK_ERROR_NO_MATCH = -16,     /**< A swap or a tap makes no match. */
    BK_ERROR_NO_SHUFFLE = -17,   /**< No playable board was found by shuffling or dealing. */
    BK_ERROR_NO_HISTORY = -18,   /**< There is nothing to undo or to redo. */
    BK_ERROR_NOT_FOUND = -19,    /**< There is no such key. */
    BK_ERROR_CHANCE = -20,       /**< A game of chance has no exact analysis. */
    BK_ERROR_INTERRUPTED = -21,  /**< bk_game_interrupt() stopped the call. */
    BK_ERROR_NOT_STARTED = -22,  /**< A bot or a forest has nothing to work on yet. */
    BK_ERROR_UNNAMED = -23,      /**< A side of the series has no name yet. */
    BK_ERROR_IN_PROGRESS = -24,  /**< The game, series or tuning has to end first. */
    BK_ERROR_SERIES_OVER = -25,  /**< The series has ended. */
    BK_ERROR_WALL = -26,         /**< A wall lies between the two cells. */
    BK_ERROR_FIXED = -27,        /**< A covered piece, moss or a tree cannot move. */
    BK_ERROR_NOT_EDITABLE = -28, /**< The level needs `editable=on` to take that thing. */
    BK_ERROR_ILLEGAL = -29,      /**< A game of your own does not list the move. */
    BK_ERROR_RULES = -30,        /**< A function of a game of your own gave a bad result. */
    BK_ERROR_FORBIDDEN = -31,    /**< In renju, X may not play there: see bk_mnk_forbidden(). */
    BK_ERROR_HIDDEN = -32,       /**< That needs something which is hidden from the player. */
    BK_ERROR_THROW_DUE = -33     /**< The game waits for bk_game_throw(). */
};

/** Why a setup, options or a file was refused. A call that succeeds clears it. */
typedef struct bk_error {
    bk_status status;  /**< The kind of fault. */
    int32_t line;      /**< The line of a file, from 1; 0 for a one-line setup or a whole file. */
    int32_t column;    /**< The character within the line, from 1; 0 if unknown. */
    char message[244]; /**< The cause, in English, without the line or any control character. */
} bk_error;

/** @return A short English phrase for any status, in static storage. Never NULL. */
BK_API const char *bk_status_message(bk_status status);

/** @return The library's version, such as `1.0.0`, in static storage. */
BK_API const char *bk_version(void);

/**
 * Resizes `block` to `size` bytes as `realloc` does, with the same alignment. A NULL `block` asks
 * for a new one, and a `size` of 0 frees it. On failure it returns NULL and leaves `block` alone.
 */
typedef void *(*bk_allocator)(void *context, void *block, uint64_t size);

/**
 * Routes every allocation through `allocator`, or through the C library again if it is NULL.
 *
 * This is the only global state. Set it while no handle exists and no other thread is in the
 * library. A call with `threads` may use `allocator` from each of them.
 */
BK_API void bk_allocator_set(bk_allocator allocator, void *context);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
