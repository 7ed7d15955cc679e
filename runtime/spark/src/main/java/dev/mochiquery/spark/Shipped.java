package dev.mochiquery.spark;

import dev.mochiquery.runtime.MochiQueryException;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import org.apache.spark.sql.Encoder;
import org.jspecify.annotations.Nullable;

/** A value that the driver has and the executors need. If Java cannot serialize it, its encoder does. */
public final class Shipped<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    private final @Nullable Serializable form;

    /** Null if the form is the value itself. */
    @SuppressWarnings("serial") // Spark's encoders are serializable.
    private final @Nullable Encoder<T> encoder;

    private transient @Nullable T decoded;

    /** {@code encoder} is null if the type has none. */
    public Shipped(@Nullable T value, @Nullable Encoder<T> encoder, String site) {
        String obstacle = unserializablePartOf(value);
        if (value == null || obstacle == null) {
            form = (Serializable) value;
            this.encoder = null;
        } else if (encoder != null) {
            form = (Serializable) Encodings.writer(encoder).apply(value);
            this.encoder = encoder;
        } else {
            throw new MochiQueryException(
                    site, "the executors need a " + obstacle + ", which is not Serializable", null);
        }
    }

    private static @Nullable String unserializablePartOf(@Nullable Object value) {
        try (ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream())) {
            out.writeObject(value);
            return null;
        } catch (NotSerializableException refused) {
            return String.valueOf(refused.getMessage());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("unchecked") // Without an encoder, the form is the T that was given.
    public @Nullable T get() {
        if (encoder == null || form == null) {
            return (T) form;
        }
        if (decoded == null) {
            decoded = Encodings.reader(encoder).apply(form);
        }
        return decoded;
    }
}
