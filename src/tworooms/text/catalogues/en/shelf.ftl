### The copy of the host's saved playsets and cards that their own server keeps.

shelf_not_yours = This server keeps no playsets or cards for this device.
shelf_full = The server has no room for another copy: it keeps up to { $entries } playsets and cards, in { $bytes } bytes. Delete some.
shelf_failed = The server keeps no copies, because it cannot use its file { $file }. That may be damaged or from a newer version, or the disk may be full.
