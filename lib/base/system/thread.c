#include "base/system/thread.h"

#include "base/memory.h"

#if defined(_WIN32)
#include <process.h>
#include <windows.h>
#elif !defined(__wasm__) && !defined(BK_NO_THREADS)
#include <pthread.h>
#include <sched.h>
#define HAS_PTHREADS
#endif

/* The atomics carry no data between threads, so they need no ordering. */

int32_t bk_atomic_load(const bk_atomic *atomic)
{
#if defined(__GNUC__)
    return __atomic_load_n(&atomic->value, __ATOMIC_RELAXED);
#else
    return atomic->value;
#endif
}

void bk_atomic_store(bk_atomic *atomic, int32_t value)
{
#if defined(__GNUC__)
    __atomic_store_n(&atomic->value, value, __ATOMIC_RELAXED);
#else
    atomic->value = value;
#endif
}

int32_t bk_atomic_add(bk_atomic *atomic, int32_t amount)
{
#if defined(__GNUC__)
    return __atomic_fetch_add(&atomic->value, amount, __ATOMIC_RELAXED);
#elif defined(_WIN32)
    return InterlockedExchangeAdd((volatile LONG *)&atomic->value, amount);
#else
/* With no atomic addition, work is not shared between threads. */
#undef HAS_PTHREADS
    atomic->value += amount;
    return atomic->value - amount;
#endif
}

bool bk_has_threads(void)
{
#if defined(_WIN32) || defined(HAS_PTHREADS)
    return true;
#else
    return false;
#endif
}

/* Unlike the other atomics, this passes on all that was written before it. */
static int32_t exchange(bk_atomic *atomic, int32_t value)
{
#if defined(__GNUC__)
    return __atomic_exchange_n(&atomic->value, value, __ATOMIC_ACQ_REL);
#elif defined(_WIN32)
    return InterlockedExchange((volatile LONG *)&atomic->value, value);
#else
    int32_t before = atomic->value;
    atomic->value = value;
    return before;
#endif
}

/* After a long wait, the holder has probably lost its core. */
void bk_lock(bk_atomic *lock)
{
    enum { PATIENCE = 20000 };
    for (int32_t tries = 0; bk_atomic_load(lock) || exchange(lock, 1); tries++) {
        if (tries == PATIENCE) {
            tries = 0;
#if defined(_WIN32)
            SwitchToThread();
#elif defined(HAS_PTHREADS)
            sched_yield();
#endif
        }
    }
}

void bk_unlock(bk_atomic *lock)
{
    exchange(lock, 0);
}

struct bk_thread {
    void (*run)(void *argument);
    void *argument;
#if defined(_WIN32)
    HANDLE handle;
#elif defined(HAS_PTHREADS)
    pthread_t handle;
#endif
};

#if defined(_WIN32)
static unsigned __stdcall enter(void *pointer)
{
    bk_thread *thread = pointer;
    thread->run(thread->argument);
    return 0;
}

static bool launch(bk_thread *thread)
{
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, enter, thread, 0, NULL);
    return thread->handle != NULL;
}

static void await(bk_thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
}
#elif defined(HAS_PTHREADS)
/* Set here because some C libraries give a thread less than the 256 KiB that a call may use. */
enum { STACK_SIZE = 1 << 20 };

static void *enter(void *pointer)
{
    bk_thread *thread = pointer;
    thread->run(thread->argument);
    return NULL;
}

static bool launch(bk_thread *thread)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    bool launched = pthread_attr_setstacksize(&attributes, STACK_SIZE) == 0 &&
                    pthread_create(&thread->handle, &attributes, enter, thread) == 0;
    pthread_attr_destroy(&attributes);
    return launched;
}

static void await(bk_thread *thread)
{
    pthread_join(thread->handle, NULL);
}
#else
static bool launch(bk_thread *thread)
{
    (void)thread;
    return false;
}

static void await(bk_thread *thread)
{
    (void)thread;
}
#endif

bk_thread *bk_thread_start(void (*run)(void *argument), void *argument)
{
    bk_thread *thread = bk_alloc(sizeof *thread);
    if (!thread) {
        return NULL;
    }
    thread->run = run;
    thread->argument = argument;
    if (!launch(thread)) {
        bk_free(thread);
        return NULL;
    }
    return thread;
}

void bk_thread_join(bk_thread *thread)
{
    if (thread) {
        await(thread);
        bk_free(thread);
    }
}
