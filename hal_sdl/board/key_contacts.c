#include "key_contacts.h"

// While it bounces, a contact is open or closed by chance for spells of such a length.
#define SHORTEST_SPELL_US 20
#define LONGEST_SPELL_US 400

void key_contacts_init(struct key_contacts *contacts, int64_t bounce_time, struct seeded random)
{
    *contacts =
        (struct key_contacts){.bounce_time = bounce_time, .bounces_at = NEVER, .random = random};
}

static void set_contact(struct key_contacts *contacts, enum pad_key key, bool closed)
{
    contacts->closed = (contacts->closed & ~(UINT32_C(1) << key)) | (uint32_t)closed << key;
}

static void plan_spell(struct key_contacts *contacts, int64_t now, enum pad_key key)
{
    int64_t spell = seeded_between(&contacts->random, SHORTEST_SPELL_US, LONGEST_SPELL_US);
    int64_t end = time_earlier(now + spell * MICROSECOND, contacts->settles_at[key]);
    contacts->bounces_at = time_earlier(contacts->bounces_at, end);
}

void key_contacts_move_key(struct key_contacts *contacts, int64_t now, enum pad_key key, bool down)
{
    set_contact(contacts, key, down);
    if (contacts->bounce_time > 0) {
        contacts->settles_at[key] = now + contacts->bounce_time;
        plan_spell(contacts, now, key);
    }
}

void key_contacts_bounce(struct key_contacts *contacts, int64_t now, uint32_t keys)
{
    contacts->bounces_at = NEVER;
    for (enum pad_key key = 0; key < PAD_KEY_COUNT; key++) {
        if (now < contacts->settles_at[key]) {
            set_contact(contacts, key, seeded_between(&contacts->random, 0, 1) != 0);
            plan_spell(contacts, now, key);
        } else {
            set_contact(contacts, key, (keys >> key & 1) != 0);
        }
    }
}
