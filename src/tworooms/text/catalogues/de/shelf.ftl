shelf_not_yours = Dieser Server bewahrt für dieses Gerät keine Sets oder Karten auf.
shelf_full = Der Server hat keinen Platz für eine weitere Kopie: Er fasst bis zu { $entries } Sets und Karten in { $bytes } Bytes. Lösche einige.
shelf_failed = Der Server bewahrt keine Kopien auf, weil er seine Datei { $file } nicht nutzen kann. Vielleicht ist sie beschädigt oder von einer neueren Version, oder der Datenträger ist voll.
