/*
 * Linked into the unchanged sample with --wrap, this is its clock, its mouse and its screen.
 * After a frame is drawn, it obeys lines of standard input until it is told to go on:
 *
 *     press X Y, drag X Y, hover X Y, release X Y   put an event in the queue
 *     resize WIDTH HEIGHT
 *     wait FRAMES MS                                goes on for so many frames, each that long
 *     look                                          prints the size, and then the RGB bytes
 */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Uint64 __wrap_SDL_GetTicks64(void);
void __wrap_SDL_Delay(Uint32 ms);
void __wrap_SDL_RenderPresent(SDL_Renderer *renderer);
void __real_SDL_RenderPresent(SDL_Renderer *renderer);

static Uint64 ticks = 1000;

Uint64 __wrap_SDL_GetTicks64(void)
{
    return ticks;
}

void __wrap_SDL_Delay(Uint32 ms)
{
    (void)ms;
}

static void look(SDL_Renderer *renderer)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer, &width, &height);
    void *pixels = calloc((size_t)width * (size_t)height, 3);
    if (!pixels || SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, width * 3)) {
        abort();
    }
    printf("%d %d\n", width, height);
    fwrite(pixels, 3, (size_t)width * (size_t)height, stdout);
    fflush(stdout);
    free(pixels);
}

static void push_mouse(SDL_Window *window, char verb, Sint32 x, Sint32 y)
{
    SDL_Event event = {0};
    if (verb == 'p' || verb == 'r') {
        event.button = (SDL_MouseButtonEvent){.button = SDL_BUTTON_LEFT, .x = x, .y = y};
        event.type = verb == 'p' ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
        event.button.windowID = SDL_GetWindowID(window);
    } else {
        event.motion = (SDL_MouseMotionEvent){.type = SDL_MOUSEMOTION, .x = x, .y = y};
        event.motion.state = verb == 'd' ? SDL_BUTTON_LMASK : 0;
        event.motion.windowID = SDL_GetWindowID(window);
    }
    SDL_PushEvent(&event);
}

void __wrap_SDL_RenderPresent(SDL_Renderer *renderer)
{
    static int frames_to_wait, step_ms;
    SDL_Window *window = SDL_RenderGetWindow(renderer);
    while (frames_to_wait == 0) {
        char line[64];
        if (!fgets(line, sizeof line, stdin)) {
            SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
            return;
        }
        char *rest = line + strcspn(line, " ");
        int first = (int)strtol(rest, &rest, 10);
        int second = (int)strtol(rest, &rest, 10);
        if (line[0] == 'w') {
            frames_to_wait = first;
            step_ms = second;
        } else if (line[0] == 'l') {
            look(renderer);
        } else if (strncmp(line, "resize", 6) == 0) {
            SDL_SetWindowSize(window, first, second);
        } else {
            push_mouse(window, line[0], first, second);
        }
    }
    frames_to_wait--;
    ticks += (Uint64)step_ms;
    __real_SDL_RenderPresent(renderer);
}
