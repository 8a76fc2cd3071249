// What an import of a picture gives in a unit test, where there is no bundler to make a URL of it.
export default 'picture.svg';
