package hashbench.digest;

/** A library in our jar whose digests are the classes of one package, as {@link Algorithm} names them. */
abstract class BundledLibrary implements DigestProvider {
    private final String digests;

    /** {@code digests} is how the names of those classes begin. */
    BundledLibrary(String digests) {
        this.digests = digests;
    }

    abstract Hasher wrap(Class<?> digest, Algorithm algorithm) throws ReflectiveOperationException;

    String className(Algorithm algorithm) {
        return algorithm.className();
    }

    @Override
    public boolean offers(Algorithm algorithm) {
        return className(algorithm).startsWith(digests);
    }

    @Override
    public Hasher open(Algorithm algorithm) {
        if (!offers(algorithm)) {
            throw new UnsupportedException(name(), algorithm);
        }
        try {
            return wrap(Class.forName(className(algorithm)), algorithm);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the bundled " + version() + " lacks " + className(algorithm), e);
        }
    }
}
