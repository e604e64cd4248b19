shelf_not_yours = Ce serveur ne garde ni scénarios ni cartes pour cet appareil.
shelf_full = Le serveur n’a plus de place pour une copie : il garde jusqu’à { $entries } scénarios et cartes, dans { $bytes } octets. Supprimes-en.
shelf_failed = Le serveur ne garde aucune copie, car il ne peut pas utiliser son fichier { $file }. Celui-ci est peut-être endommagé ou d’une version plus récente, ou le disque est plein.
