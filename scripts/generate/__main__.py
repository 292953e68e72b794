from scripts.generate.files import SOURCE, generated_files

for name, text in generated_files().items():
    (SOURCE / name).write_text(text, encoding="utf-8", newline="\n")
