/* Threads, and the one atomic type that they share. */
#ifndef BK_BASE_SYSTEM_THREAD_H
#define BK_BASE_SYSTEM_THREAD_H

#include <stdbool.h>
#include <stdint.h>

/* The most that any option `threads` allows. */
enum { BK_THREAD_LIMIT = 1024 };

typedef struct bk_atomic {
    volatile int32_t value;
} bk_atomic;

int32_t bk_atomic_load(const bk_atomic *atomic);
void bk_atomic_store(bk_atomic *atomic, int32_t value);

/* Returns the value from before. */
int32_t bk_atomic_add(bk_atomic *atomic, int32_t amount);

/* A lock that starts as 0, for work that is far briefer than putting a thread to sleep. */
void bk_lock(bk_atomic *lock);
void bk_unlock(bk_atomic *lock);

bool bk_has_threads(void);

typedef struct bk_thread bk_thread;

/* NULL if no thread could be started, as on a platform without them. */
bk_thread *bk_thread_start(void (*run)(void *argument), void *argument);

/* Waits for the thread and frees it. Accepts NULL. */
void bk_thread_join(bk_thread *thread);

#endif
