package dev.mochiquery.processor;

import com.palantir.javapoet.JavaFile;
import java.io.IOException;
import java.io.Writer;
import java.util.HexFormat;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;

/** Writes generated files in ASCII, so that they are the same bytes, and the same Java, whatever the build's encoding. */
final class SourceFiles {
    private final Filer filer;
    private boolean hasWritten;

    SourceFiles(Filer filer) {
        this.filer = filer;
    }

    /** Whether it has written a file, so that another round is sure to follow. */
    boolean hasWritten() {
        return hasWritten;
    }

    void write(JavaFile file) throws IOException {
        String name = (file.packageName().isEmpty() ? "" : file.packageName() + ".")
                + file.typeSpec().name();
        String text = ascii(file.toString());
        Element[] origins = file.typeSpec().originatingElements().toArray(Element[]::new);
        try (Writer out = filer.createSourceFile(name, origins).openWriter()) {
            out.write(text);
        }
        hasWritten = true;
    }

    private static String ascii(String java) {
        StringBuilder escaped = new StringBuilder(java.length());
        for (int i = 0; i < java.length(); i++) {
            char character = java.charAt(i);
            if (character <= '~') {
                escaped.append(character);
            } else {
                escaped.append("\\u").append(HexFormat.of().toHexDigits(character));
            }
        }
        return escaped.toString();
    }
}
