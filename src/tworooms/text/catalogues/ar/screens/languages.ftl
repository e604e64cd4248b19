languages_own_name = العربية
languages_title = اللغة
languages_unchecked = أنجز الترجمات نموذج ذكاء اصطناعي، ولم يراجعها أحد من أهل اللغة.
languages_not_fetched = تعذّر جلب تلك اللغة. يُرجى فحص الاتصال وإعادة المحاولة.
languages_for_this_look = هذا الاختيار لاطلاعك على بطاقتك فقط.
languages_no_voice = ليس في هذا الجهاز صوت لهذه اللغة، فلن يُقرأ شيء بصوت مسموع.
