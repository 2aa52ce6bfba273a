#include "recovery.h"

void recovery_free(struct recovery *recovery)
{
    text_free(&recovery->settings);
    text_free(&recovery->game);
    text_free(&recovery->keys);
}

void recovery_pack(const struct recovery *recovery, struct text_buffer *packet)
{
    text_append_bytes(packet, recovery, sizeof *recovery);
    packet_put_text(packet, &recovery->settings);
    packet_put_text(packet, &recovery->game);
    packet_put_text(packet, &recovery->keys);
}

void recovery_unpack(struct packet_reader *reader, struct recovery *recovery)
{
    packet_take(reader, recovery, sizeof *recovery);
    recovery->settings = packet_take_text(reader);
    recovery->game = packet_take_text(reader);
    recovery->keys = packet_take_text(reader);
}

void recovery_add_key(struct recovery *recovery, enum pad_key key)
{
    text_append_format(&recovery->keys, "%s%s", recovery->keys.length > 0 ? " " : "",
                       pad_key_names[key]);
}

void recovery_add_settings(struct text_buffer *text, const struct named_settings *settings)
{
    for (int i = 0; i < settings->count; i++) {
        text_append_format(text, "%s=%s\n", settings->items[i].name, settings->items[i].value);
    }
}

void recovery_add_game(struct recovery *recovery, const struct followed_game *game,
                       const bool computer_plays[COLOUR_COUNT])
{
    recovery->has_loaded = true;
    fen_write(&game->position, recovery->fen);
    text_append_format(&recovery->game, "%s %d %d", recovery->fen, computer_plays[WHITE],
                       computer_plays[BLACK]);
    text_append_bytes(&recovery->game, &game->start.key, sizeof game->start.key);
    text_append_bytes(&recovery->game, game->moves, (size_t)game->length * sizeof *game->moves);
}
