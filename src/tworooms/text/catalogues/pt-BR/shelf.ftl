shelf_not_yours = Este servidor não guarda cenários nem cartas para este aparelho.
shelf_full = O servidor não tem espaço para outra cópia: ele guarda até { $entries } cenários e cartas, em { $bytes } bytes. Exclua alguns.
shelf_failed = O servidor não guarda cópias porque não consegue usar o arquivo { $file }. Ele pode estar danificado ou ser de uma versão mais nova, ou o disco pode estar cheio.
