shelf_not_yours = Este servidor no guarda escenarios ni cartas para este dispositivo.
shelf_full = En el servidor no cabe otra copia: guarda hasta { $entries } escenarios y cartas, en { $bytes } bytes. Elimina algunos.
shelf_failed = El servidor no guarda copias porque no puede usar su archivo { $file }. Quizá esté dañado o sea de una versión más reciente, o el disco esté lleno.
