#include "FrostTags.h"

UE_DEFINE_GAMEPLAY_TAG_COMMENT(TAG_Item_Hide, "Item.Hide", "Can be tanned");
UE_DEFINE_GAMEPLAY_TAG(TAG_Item_Trophy, "Item.Trophy");
// UE_DEFINE_GAMEPLAY_TAG(TAG_Item_Cursed, "Item.Cursed");
