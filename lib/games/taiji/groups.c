/* The list of groups that a host draws. */
#include "games/taiji/taiji.h"

/* Largest first, and equals in reading order. Returns how many. */
static int32_t sorted_groups(taiji_set color, taiji_set *groups)
{
    int32_t count = 0;
    for (int32_t spot = 0; spot < TAIJI_SPOTS; spot++) {
        if (!set_has(color, spot)) {
            continue;
        }
        taiji_set group = set_flood(set_of_spot(spot), color);
        color = set_minus(color, group);
        int32_t place = count++;
        for (; place > 0 && set_count(groups[place - 1]) < set_count(group); place--) {
            groups[place] = groups[place - 1];
        }
        groups[place] = group;
    }
    return count;
}

int32_t bk_taiji_list_groups(const bk_rules *rules, const bk_state *state, bk_group *groups,
                             int32_t *labels)
{
    const taiji_rules *taiji = taiji_of(rules);
    for (int32_t cell = 0; cell < rules->rows * rules->cols; cell++) {
        labels[cell] = -1;
    }
    int32_t total = 0;
    for (int32_t color = 0; color < 2; color++) {
        taiji_set sets[TAIJI_PIECE_LIMIT];
        int32_t count = sorted_groups(((const taiji_state *)state)->colors[color], sets);
        for (int32_t i = 0; i < count; i++, total++) {
            groups[total] = (bk_group){color, set_count(sets[i]), i < taiji->groups};
            while (set_any(sets[i])) {
                labels[taiji->cell_of_spot[set_take(&sets[i])]] = total;
            }
        }
    }
    return total;
}
