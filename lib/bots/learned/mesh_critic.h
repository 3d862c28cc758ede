/* The critic of a mesh. */
#ifndef BK_BOTS_LEARNED_MESH_CRITIC_H
#define BK_BOTS_LEARNED_MESH_CRITIC_H

#include "bots/critic.h"
#include "bots/learned/model.h"

/* As bk_critic_new(). */
bk_critic *bk_mesh_critic_new(bk_model *model, bool frees_it);

/* Of the position for which it has last suggested moves. */
const bk_mesh_pass *bk_mesh_critic_pass(const bk_critic *critic);

#endif
